#include "driver/engine.h"

static bool read_engine(const char *name, Engine *engine, GError **error) {
  static const char *const names[] = {
      [ENGINE_AUTO] = "auto", [ENGINE_COMPILED] = "compiled", [ENGINE_FIBERS] = "fibers"};
  for (*engine = 0; *engine < G_N_ELEMENTS(names); ++*engine)
    if (g_str_equal(name, names[*engine])) return true;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              "there is no engine '%s'; set --engine or " ENGINE_VARIABLE
              " to auto, compiled or fibers",
              name);
  return false;
}

static bool read_arch(const char *text, guint *arch, GError **error) {
  enum { LEAST = 50, MOST = 129 };
  guint64 number;
  if (g_ascii_string_to_unsigned(text, 10, LEAST, MOST, &number, NULL)) {
    *arch = (guint)number;
    return true;
  }
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              "'%s' is not a compute capability; set --cpu-arch or " ARCH_VARIABLE
              " to a number from %d to %d, such as 75",
              text, LEAST, MOST);
  return false;
}

static bool suits_engine(const EngineChoice *choice, GError **error) {
  if (choice->engine != ENGINE_FIBERS || !(choice->checks || choice->keeps_lockstep)) return true;
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
              "%s needs the kernel compiler; leave out --engine=fibers, and unset " ENGINE_VARIABLE,
              choice->checks ? "--check" : "--lockstep");
  return false;
}

bool engine_read_choice(EngineChoice *choice, GError **error) {
  const char *engine = g_getenv(ENGINE_VARIABLE), *arch = g_getenv(ARCH_VARIABLE);
  *choice =
      (EngineChoice){ENGINE_AUTO, 0, switch_is_on(CHECK_VARIABLE), switch_is_on(LOCKSTEP_VARIABLE)};
  return (!engine || !*engine || read_engine(engine, &choice->engine, error)) &&
         (!arch || !*arch || read_arch(arch, &choice->arch, error)) && suits_engine(choice, error);
}
