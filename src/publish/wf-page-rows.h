#pragma once

#include "publish/wf-public.h"

/* What the parts of the page's network are written with. */

/* A public link in one direction, open or not. */
typedef struct {
  const WfLink *link;
  WfId tail, head;
} WfPageArc;

/* JSON values that many rows share, each kept once. */
typedef struct {
  GHashTable *numbers;
  GString *json; /* An array, not yet closed. */
} WfPageTable;

static inline WfPageArc
wf_page_arc_from (const WfLink *link, WfId tail)
{
  return (WfPageArc){ link, tail, wf_link_get_other_end (link, tail) };
}

/* Twice its link's rank, and one more if it runs against the link. */
double wf_page_arc_get_number (WfPageArc arc, const WfPublic *public);

/* Whether it is drawn as it is walked, so that it has a heading. */
gboolean wf_page_arc_is_level (WfPageArc arc, const WfVenue *venue);
gboolean wf_page_arc_is_walk (WfPageArc arc, const WfVenue *venue);

/* The public place that names a turn at the node, or NULL. */
const WfPlace *wf_page_find_landmark (const WfPublic *public, WfId node);

/* Adds an array of numbers to the array that is open. */
void wf_page_append_row (GString *out, const double *numbers, gsize n);

#define WF_PAGE_APPEND_ROW(out, ...)                          \
  wf_page_append_row ((out), (const double[]){ __VA_ARGS__ }, \
                      G_N_ELEMENTS (((const double[]){ __VA_ARGS__ })))

void wf_page_table_init (WfPageTable *self);
void wf_page_table_clear (WfPageTable *self);

/* The index of @value in the table. */
guint wf_page_table_add (WfPageTable *self, const char *value);
void wf_page_table_append (const WfPageTable *self, GString *out, const char *key);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfPageTable, wf_page_table_clear)
