#pragma once

#include <glib.h>

/* The compact JSON that keeps a large network small on the page. */

/* JSON values that many rows share, each kept once. */
typedef struct {
  GHashTable *numbers;
  GString *json; /* An array, not yet closed. */
} WfPageTable;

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
