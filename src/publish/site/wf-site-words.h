#pragma once

/* The translated labels and messages of the visitor page. Its scripts look them up by key. */

#include "base/wf-json.h"

json_object *wf_site_words_to_json (void);
