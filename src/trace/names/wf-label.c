#include "trace/names/wf-label.h"

#include "base/wf-array.h"

static void
clear_label (gpointer data)
{
  g_free (((WfLabel *) data)->text);
}

GArray *
wf_label_array_new (void)
{
  GArray *labels = WF_ARRAY_NEW (WfLabel);

  g_array_set_clear_func (labels, clear_label);
  return labels;
}
