#pragma once

/* Collects the problems that rules find, up to a limit for each code, and writes the phrases that their
 * messages share. */

#include "check/network/wf-inventory.h"
#include "check/problems/wf-problem.h"
#include "route/directions/wf-units.h"

typedef struct WfFindings WfFindings;

WfFindings *wf_findings_new (const WfInventory *inventory, WfUnits units);
void wf_findings_free (WfFindings *self);

/* Returns a problem for the caller to fill in, or NULL if it is beyond the limit and only counted. The
 * subject completes its key. */
WfProblem *wf_findings_add (WfFindings *self, WfCode code, const char *subject_format, ...)
    G_GNUC_PRINTF (3, 4);

guint wf_findings_count_unlisted (const WfFindings *self, WfCode code);

/* Records that the rule for this code stopped before it had finished. */
void wf_findings_give_up (WfFindings *self, WfCode code);

/* Hands over the problems, in the order that wf_check() promises. */
GPtrArray *wf_findings_finish (WfFindings *self);

/* "“Café”, “Shop” and 3 more", from WfIds. */
char *wf_findings_name_places (const WfFindings *self, const GArray *places);

/* The same, followed by their floor if the venue has several. */
char *wf_findings_locate_places (const WfFindings *self, const GArray *places);

typedef enum {
  WF_MID_SENTENCE,
  WF_SENTENCE_START,
} WfSentencePart;

/* "floor “G”", but "“Floor 2”", since that name says what it is. */
char *wf_findings_name_floor (const WfFloor *floor, WfSentencePart part);

/* "floors “G” and “1”", but "“G” and “Floor 2”". */
char *wf_findings_name_floors (const WfFloor *one, const WfFloor *other);

/* "…, near “Café”" if a place is near enough, and "…, on floor “G”" if the venue has several. */
char *wf_findings_with_nearby_place (const WfFindings *self, const char *message, WfId floor, WfPoint at);
char *wf_findings_with_floor (const WfFindings *self, const char *message, WfId floor);

/* @length is in the floor's units. */
char *wf_findings_format_length (const WfFindings *self, WfId floor, double length);

/* Sets the message, and ends it with a nearby place and the problem's floor. */
void wf_findings_tell_where (const WfFindings *self, WfProblem *problem, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfFindings, wf_findings_free)
