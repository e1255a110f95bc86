#pragma once

#include <glib.h>

GBytes *wf_gzip (const GString *content);
