#include "source/lexer.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

// `expected` is the tokens' texts joined by `|`. A literal shows as an empty text.
static void assert_tokens(const char *text, const char *expected) {
  g_autoptr(SourceFile) file = source_file_from_text("t.cu", text, strlen(text));
  g_autoptr(Tokens) tokens = tokens_new(file);
  g_autoptr(GString) joined = g_string_new(NULL);
  for (int i = 0; i < tokens->count; i++)
    g_string_append_printf(joined, "%s%s", i ? "|" : "", tokens->items[i].text);
  assert_string_equal(joined->str, expected);
}

static void comments_and_literals_hide_names(void **state G_GNUC_UNUSED) {
  assert_tokens("a /* b */ c // d \\\n e\nf", "a|c|f");
  assert_tokens("a \"b\\\" c\" '\"' u8\"d\" e", "a||||e");
  assert_tokens("R\"x(a )\" b)x\" c", "|c");
  assert_tokens("it's open\nnext", "it||next");
  assert_tokens("1'000 a 1e+5 b", "1'000|a|1e+5|b");
}

static void continuations_join_a_name(void **state G_GNUC_UNUSED) {
  assert_tokens("cuda\\\r\nFree k<\\\n<<", "cudaFree|k|<<<");
}

static void operators_are_whole(void **state G_GNUC_UNUSED) {
  assert_tokens("a%=b>>=c<<=d==e!=f<=g<<h", "a|%=|b|>>=|c|<<=|d|==|e|!=|f|<=|g|<<|h");
  assert_tokens("A<B<C>> k<<<1>>>", "A|<|B|<|C|>|>|k|<<<|1|>|>|>");
}

static void other_spellings_read_as_the_usual_ones(void **state G_GNUC_UNUSED) {
  assert_tokens("not a and b xor_eq note", "!|a|&&|b|^=|note");
  assert_tokens("<% a<:1:> b %:%: c %> v<::T>", "{|a|[|1|]|b|##|c|}|v|<|::|T|>");
  assert_tokens(" %: include <a.h>", "#|include|<a.h>");
}

static void header_names_are_only_in_includes(void **state G_GNUC_UNUSED) {
  assert_tokens("\xEF\xBB\xBF # include <a/b.h>\nx<a>y", "#|include|<a/b.h>|x|<|a|>|y");
  assert_tokens("#if __has_include(\"a.h\")", "#|if|__has_include|(|\"a.h\"|)");
}

static void brackets_pair_past_directives(void **state G_GNUC_UNUSED) {
  const char text[] = "(\n#define A )\n)";
  g_autoptr(SourceFile) file = source_file_from_text("t.cu", text, strlen(text));
  g_autoptr(Tokens) tokens = tokens_new(file);
  assert_int_equal(tokens_partner(tokens, 0), 5);
  assert_int_equal(tokens_partner(tokens, 4), -1);
  assert_string_equal(tokens_directive_name(tokens, 4), "define");
}

static void positions_follow_every_line_ending(void **state G_GNUC_UNUSED) {
  const char text[] = "\xEF\xBB\xBFx\r\ny\r z\n";
  g_autoptr(SourceFile) file = source_file_from_text("t.cu", text, strlen(text));
  assert_int_equal(source_file_position(file, 3).column, 1);
  assert_int_equal(source_file_position(file, 6).line, 2);
  assert_int_equal(source_file_position(file, 9).line, 3);
  assert_int_equal(source_file_position(file, 9).column, 2);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(comments_and_literals_hide_names),
                                     cmocka_unit_test(continuations_join_a_name),
                                     cmocka_unit_test(operators_are_whole),
                                     cmocka_unit_test(other_spellings_read_as_the_usual_ones),
                                     cmocka_unit_test(header_names_are_only_in_includes),
                                     cmocka_unit_test(brackets_pair_past_directives),
                                     cmocka_unit_test(positions_follow_every_line_ending)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
