// One command, in each compiler's dialect, comes out as what libclang needs.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "database/database.h"
#include "database/words.h"

static CompileEntry *read_command(const char *file, const char *command) {
  g_auto(GStrv) words = words_split(command, NULL);
  CompileEntry *entry = compile_entry_new("/p/out", file, (const char *const *)words, NULL);
  assert_non_null(entry);
  return entry;
}

static void assert_words(GStrv words, const char *expected) {
  g_autofree char *joined = g_strjoinv("|", words);
  assert_string_equal(joined, expected);
}

static void splits_as_a_shell_does(G_GNUC_UNUSED void **state) {
  static const char *const cases[][2] = {
      {" a\tb\r\nc ", "a|b|c"},
      {"-I\"a b\" 'c \"d' e\\ f", "-Ia b|c \"d|e f"},
      {"-DS=\\\"x\\\" \"-DT=\\\"y z\\\"\"", "-DS=\"x\"|-DT=\"y z\""},
      {"-I..\\inc\\_gen \"a\\b\" c\\\\d", "-I..\\inc\\_gen|a\\b|c\\d"},
      {"a \\\n b '' #c", "a|b||#c"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(GStrv) words = words_split(cases[i][0], NULL);
    assert_words(words, cases[i][1]);
  }
  assert_null(words_split("a \"b", NULL));
}

static void keeps_only_flags_that_change_meaning(G_GNUC_UNUSED void **state) {
  static const char *const cases[][3] = {
      {"a.cu", "nvcc -DA=1,B -D C --define-macro=D -UE --undefine-macro F",
       "-DA=1|-DB|-DC|-DD|-UE|-UF"},
      {"a.cu", "nvcc '-DS=\"a,b\"' '-DT=a\\,b'", "-DS=\"a,b\"|-DT=a,b"},
      {"a.cu", "nvcc -Xcompiler '-Wall -DA,-DB' -Xcompiler=-fopenmp -Xptxas -DC",
       "-DA|-DB|-fopenmp"},
      {"a.cu", "nvcc -Xcompiler ',\"-DA\",\"-g\"' --std c++20 -noeh",
       "-std=c++20|-DA|-fno-exceptions"},
      {"a.cu", "nvcc -G -dc -DA", "-D__CUDACC_DEBUG__=1|-D__CUDACC_RDC__=1|-DA"},
      {"a.cpp", "nvcc -G --default-stream per-thread", "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"},
      {"a.cu", "nvcc --from-the-future -gencode arch=compute_80,code=sm_80 -DA -MF -DB", "-DA"},
      {"a.c", "nvcc -std=c++17 -Xcompiler -std=gnu11,-fno-rtti", "-std=gnu11"},
      {"a.cpp", "g++ -o x.o -MD -MF x.d -save-temps -fplugin=p.so -fconcepts -std=c++99", ""},
      {"a.cpp", "g++ -Wp,-DA,-MD,x.d -Xpreprocessor -DB --std=gnu++14 -D 1",
       "-DA|-DB|-std=gnu++14"},
      {"a.cu", "clang++ --cuda-gpu-arch=sm_80 -fgpu-rdc -Xcuda-ptxas -DA -Xarch_device -DB -DC",
       "-DC"},
      {"a.cpp", "cl.exe /DA /UB /nologo", "-DA|-UB"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CompileEntry) entry = read_command(cases[i][0], cases[i][1]);
    assert_words(entry->parse_flags, cases[i][2]);
  }
}

static void finds_folders_in_search_order(G_GNUC_UNUSED void **state) {
  g_autoptr(CompileEntry) host =
      read_command("..\\a.c", "cc -idirafter /z -Ia -isystem/s -I ..\\b\\c -iquote q -I- "
                              "-Xclang -include-pch -Xclang h.pch -Xclang -include -Xclang h.h");
  assert_string_equal(host->file, "/p/a.c");
  assert_words(host->include_dirs, "/p/out/q|/p/out/a|/p/b/c");
  assert_words(host->system_dirs, "/s|/z");
  assert_words(host->forced_includes, "h.h");

  g_autoptr(CompileEntry) nvcc = read_command(
      "a.cu",
      "nvcc -Ia,b -I=c '-I\"d e\"' -isystem=/s -isystem /t --pre-include f.h,g.h -iquote q");
  assert_words(nvcc->include_dirs, "/p/out/q|/p/out/a|/p/out/b|/p/out/c|/p/out/d e");
  assert_words(nvcc->system_dirs, "/s|/t");
  assert_words(nvcc->forced_includes, "f.h|g.h");
}

static void tells_the_language(G_GNUC_UNUSED void **state) {
  static const struct {
    const char *file, *command;
    Language language;
  } cases[] = {
      {"a.c", "gcc -c a.c", LANGUAGE_C},
      {"a.c", "g++-12 -c a.c", LANGUAGE_CXX},
      {"a.c", "nvcc -c a.c", LANGUAGE_C},
      {"a.cpp", "nvcc -c a.cpp -x cu", LANGUAGE_CUDA},
      {"a.cu", "nvcc --x=c++ -c a.cu", LANGUAGE_CXX},
      {"a.cu", "clang++ -c a.cu", LANGUAGE_CUDA},
      {"a.cc", "clang++ -xcuda -c a.cc -x c b.c", LANGUAGE_CUDA},
      {"a.c", "gcc -x c++ ba.c -x none a.c", LANGUAGE_C},
      {"a.f90", "gfortran -c a.f90", LANGUAGE_OTHER},
      {"a.c", "gcc -x assembler-with-cpp -c a.c", LANGUAGE_OTHER},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CompileEntry) entry = read_command(cases[i].file, cases[i].command);
    assert_int_equal(entry->language, cases[i].language);
  }
  assert_true(path_is_header("x/a.cuh"));
  assert_false(path_is_header("a.h/b"));
}

static void drops_launchers(G_GNUC_UNUSED void **state) {
  static const char *const commands[] = {"/usr/bin/ccache nvcc -c", "sccache.exe distcc nvcc -c",
                                         "A=/b env C=d nvcc -c", "cmake -E env A=b ccache nvcc -c"};
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(CompileEntry) entry = read_command("a.cu", commands[i]);
    assert_words(entry->arguments, "nvcc|-c");
    assert_true(entry->uses_nvcc);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(splits_as_a_shell_does),
                                     cmocka_unit_test(keeps_only_flags_that_change_meaning),
                                     cmocka_unit_test(finds_folders_in_search_order),
                                     cmocka_unit_test(tells_the_language),
                                     cmocka_unit_test(drops_launchers)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
