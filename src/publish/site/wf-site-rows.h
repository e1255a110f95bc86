#pragma once

/* Writes the compact JSON that keeps a large network small: rows of numbers, and tables of shared values. */

#include <glib.h>

/* JSON values that many rows share, each kept once. */
typedef struct {
  GHashTable *numbers; /* From a value to its index. */
  GString *json;       /* An array, not yet closed. */
} WfSiteTable;

/* Adds an array of numbers to the array that is open. */
void wf_site_append_row (GString *out, const double *numbers, gsize n);

#define WF_SITE_APPEND_ROW(out, ...)                          \
  wf_site_append_row ((out), (const double[]){ __VA_ARGS__ }, \
                      G_N_ELEMENTS (((const double[]){ __VA_ARGS__ })))

void wf_site_table_init (WfSiteTable *self);
void wf_site_table_clear (WfSiteTable *self);

/* Adds the JSON @value unless it is there already, and returns its index. */
guint wf_site_table_add (WfSiteTable *self, const char *value);
void wf_site_table_append (const WfSiteTable *self, GString *out, const char *key);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfSiteTable, wf_site_table_clear)
