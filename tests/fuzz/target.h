#pragma once

#include <glib.h>

/* Each target-NAME.c defines this. It aborts on a fault, and returns whether @input was accepted. */
gboolean fuzz_target (GBytes *input);
