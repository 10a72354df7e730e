#pragma once

#include <glib.h>

#define GATE_ERROR g_quark_from_static_string("acc-gate-error")
