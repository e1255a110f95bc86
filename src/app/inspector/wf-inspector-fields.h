#pragma once

#include "app/inspector/wf-form.h"

/* What the inspector shows of each type of item. */
extern const WfFormField *const wf_inspector_fields[WF_N_ITEM_TYPES];
extern const WfFormField wf_speed_fields[];
