#include "publish/signs/wf-paper.h"

#include <langinfo.h>

#define LETTER_WIDTH_MM 216

WfPaper
wf_paper_get_for_locale (void)
{
#ifdef __GLIBC__
  /* The number comes in place of a pointer. */
  const union {
    const char *text;
    unsigned int millimetres;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.millimetres == LETTER_WIDTH_MM)
    return WF_PAPER_LETTER;
#endif
  return WF_PAPER_A4;
}

WfPoint
wf_paper_get_size (WfPaper paper)
{
  return paper == WF_PAPER_LETTER ? (WfPoint){ 612, 792 } : (WfPoint){ 595.276, 841.89 };
}
