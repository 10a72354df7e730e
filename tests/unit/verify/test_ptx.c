// What the PTX stage sets aside, what it must not, and the nvcc commands that it makes.
#include "verify/compare/ptx_text.h"
#include "verify/record/command.h"
#include "verify/record/nvcc_edit.h"
#include "verify/sandbox/line_shift.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

static const char MODULE[] =
    "// Build 1\n.version 9.0\n.target sm_80\n.address_size 64\n\n"
    ".global .align 4 .b8 __nv_static_31__89e0d5fe_4_a_cu_d41a65dd_14054_table[8] = {1, 0, 2};\n"
    ".func  (.param .b32 func_retval0) _ZN40_INTERNAL_89e0d5fe_4_a_cu_d41a65dd_140541fEi(\n"
    "\t.param .b32 p\n)\n{\n\t.loc\t1 4 49\n\tadd.s32 \t%r3, %r1, 7;\n\tret;\n}\n"
    ".visible .entry _ZN2v242_GLOBAL__N__89e0d5fe_4_a_cu_d41a65dd_140541kEv()\n"
    "{\n\t.shared .b8 tile[64];\n\tmov.u32 \t%r1, 12;\n\tret;\n}\n"
    "\t.file\t1 \"/a.cu\"\n\t.section\t.debug_str\n\t{\n.b8 95,90\n\t}\n"
    ".visible .entry last()\n{\n\texit;\n}\n";

// The differences once each pair of `replacements` is applied, as "kind symbol" joined by commas.
static void assert_differences(const char *const *replacements, const char *expected) {
  g_autoptr(GString) after = g_string_new(MODULE);
  for (; *replacements; replacements += 2)
    assert_true(g_string_replace(after, replacements[0], replacements[1], 0) > 0);
  guint kernels = 0;
  g_autoptr(GArray) differences = ptx_compare(MODULE, after->str, &kernels);
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint i = 0; i < differences->len; i++) {
    const PtxDifference *difference = &g_array_index(differences, PtxDifference, i);
    g_string_append_printf(found, "%s%s %s", i ? ", " : "", ptx_item_kind_name(difference->kind),
                           difference->symbol);
  }
  assert_string_equal(found->str, expected);
  assert_int_equal(kernels, 2);
}

#define ASSERT_DIFFERENCES(expected, ...)                                                          \
  assert_differences((const char *[]){__VA_ARGS__, NULL}, expected)

static void hashes_and_debug_information_are_set_aside(void **state) {
  (void)state;
  ASSERT_DIFFERENCES("", "d41a65dd_14054", "0badcafe_99999", "89e0d5fe", "12345678");
  ASSERT_DIFFERENCES("", "_14054", "", "_31_", "_25_", "N40_", "N34_", "v242_", "v236_");
  ASSERT_DIFFERENCES("", "1 4 49", "1 4 48", "/a.cu", "/b.cu", "95,90", "95,91", "Build 1",
                     "Build 2");
}

static void any_other_difference_is_named(void **state) {
  (void)state;
  ASSERT_DIFFERENCES("kernel _ZN2v212_GLOBAL__N_11kEv", "%r1, 12", "%r1, 13");
  ASSERT_DIFFERENCES("kernel _ZN2v212_GLOBAL__N_11kEv", "tile[64]", "tile[32]");
  ASSERT_DIFFERENCES("kernel last, function _ZN9_INTERNAL1fEi", "add.", "sub.", "exit", "trap");
  ASSERT_DIFFERENCES("variable __nv_static__table", "{1, 0, 2}", "{1, 0, 3}");
  ASSERT_DIFFERENCES("kernel last, kernel lost", "last", "lost");
  ASSERT_DIFFERENCES("directive .target", "sm_80", "sm_90");
}

static void assert_words(GStrv words, const char *expected) {
  g_autofree char *joined = g_strjoinv(" ", words);
  g_strfreev(words);
  assert_string_equal(joined, expected);
}

static void commands_keep_their_flags(void **state) {
  (void)state;
  g_auto(GStrv) split =
      g_strsplit("nvcc -DA=1,B -include x.cu -arch sm_90 -gencode=arch=compute_75,code=sm_75 "
                 "-MD -MF a.d -dc a.cu b.cpp c.cu -o a.o -G",
                 " ", -1);
  const char *const *command = (const char *const *)split;
  assert_words(nvcc_with_architectures(command + 1, "80"),
               "-DA=1,B -include x.cu -MD -MF a.d -dc a.cu b.cpp c.cu -o a.o -G "
               "-gencode=arch=compute_80,code=[compute_80,sm_80]");
  assert_words(
      command_for_ptx(command, "c.cu", "/k"),
      "nvcc -DA=1,B -include x.cu -arch sm_90 -gencode=arch=compute_75,code=sm_75 -G -rdc=true "
      "-Xcompiler -w -fatbin --keep --keep-dir /k -o /k/device.fatbin c.cu");
  assert_words(
      command_for_dependencies((const char *[]){"cc", "-MD", "-MF", "a.d", "-I", "i", "-xc++", "-c",
                                                "a.c", "b.c", "-oa.o", NULL},
                               "b.c", "/k/d"),
      "cc -I i -w -M -o /k/d -x c++ b.c");
}

static void assert_parts(const char *line, CommandProduct product, const char *sources,
                         bool has_kernels) {
  g_auto(GStrv) command = g_strsplit(line, " ", -1);
  g_auto(CommandParts) parts = command_read((const char *const *)command);
  assert_int_equal(parts.product, product);
  assert_words(g_strdupv(parts.sources), sources);
  assert_int_equal(parts.has_kernels, has_kernels);
}

static void commands_are_read(void **state) {
  (void)state;
  assert_parts("nvcc -include x.cu -dc a.cu b.cpp c.cu", MAKES_OBJECTS, "a.cu b.cpp c.cu", true);
  assert_parts("/opt/nvcc -x cu b.cpp c.o -o app", MAKES_PROGRAM, "b.cpp", true);
  assert_parts("nvcc -M a.cu", MAKES_TEXT, "a.cu", true);
  assert_parts("nvcc -ptx a.cu", MAKES_DEVICE_CODE, "a.cu", true);
  assert_parts("g++ -include x.cpp -c a.cpp -o b.c", MAKES_OBJECTS, "a.cpp", false);
  assert_parts("cc -c -E a.c", MAKES_TEXT, "a.c", false);
}

static void both_sides_get_the_same_line_numbers(void **state) {
  (void)state;
  static const char text[] = "a\nb c\nd\ne\nf\n";
  static const Rule rule = {"test", "", ""};
  g_autoptr(SourceFile) file = source_file_from_text("a.cu", text, strlen(text));
  g_autoptr(GPtrArray) findings = findings_new();
  g_ptr_array_add(findings, finding_new(&rule, file, 0, 0, "a", "test", "message"));
  finding_add_edit(findings->pdata[0], 0, 0, "I\n", 0);
  finding_add_edit(findings->pdata[0], 2, 1, "B\nB", 0);
  finding_add_edit(findings->pdata[0], 6, 2, "", 0);
  g_autoptr(GPtrArray) changes = changes_plan(findings, NULL);
  const Change *change = changes->pdata[0];
  g_autoptr(GString) before = line_shift_align(change, false);
  g_autoptr(GString) after = line_shift_align(change, true);
  assert_string_equal(change->text->str, "I\na\nB\nB c\ne\nf\n");
  assert_string_equal(before->str, "\na\nb\\\n c\nd\ne\nf\n");
  assert_string_equal(after->str, "I\na\nB\nB c\n\ne\nf\n");
  static const guint originals[] = {1, 1, 2, 2, 4, 5};
  for (guint line = 1; line <= G_N_ELEMENTS(originals); line++)
    assert_int_equal(line_shift_original(change, line), originals[line - 1]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(hashes_and_debug_information_are_set_aside),
      cmocka_unit_test(any_other_difference_is_named),
      cmocka_unit_test(commands_keep_their_flags),
      cmocka_unit_test(commands_are_read),
      cmocka_unit_test(both_sides_get_the_same_line_numbers),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
