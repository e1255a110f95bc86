#pragma once

/* Shorthand for defining GObject signals. */

#include <glib-object.h>

/* A signal of the class @klass that returns nothing. The number of its arguments and their GTypes follow. */
#define WF_SIGNAL_NEW(klass, name, ...)                                                               \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, \
                __VA_ARGS__)
