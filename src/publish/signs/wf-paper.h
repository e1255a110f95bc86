#pragma once

/* The paper sizes that signs are made for. */

#include "base/wf-geometry.h"

typedef enum {
  WF_PAPER_A4,
  WF_PAPER_LETTER,
} WfPaper;

WfPaper wf_paper_get_for_locale (void);

/* In points, upright. */
WfPoint wf_paper_get_size (WfPaper paper);
