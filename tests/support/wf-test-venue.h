#pragma once

/* Makes small venues from text, and shows their items as text to compare. JSON here has ' for each ", to
 * avoid backslashes. */

#include "venue/model/wf-item-set.h"

/* Picture paths start from here. */
#define WF_TEST_FOLDER "/venues"

/* A member that takes the place of the usual version 1. */
#define WF_TEST_VERSION_2 "'version':2"

/* A venue file that has @members after its format and version, all on line 1 unless they hold line breaks. */
char *wf_test_wrap_members (const char *members);

/* The venue in such a file, which must be sound. */
WfVenue *wf_test_read_venue (const char *members);

/* The venue's file. */
char *wf_test_write_venue (const WfVenue *venue);

/* The line of the file that @venue has for this item, with ' for ", or NULL if there is no such item. The
 * text is lent until the next call. */
const char *wf_test_show (const WfVenue *venue, WfItemType type, WfId id);

/* "1-2 2>3": every link by its ends, in the order of the file; > is one-way. Lent until the next call. */
const char *wf_test_show_links (const WfVenue *venue);

/* The id by which the code knows a floor, a place or an area. */
WfId wf_test_find (const WfVenue *venue, WfItemType type, const char *text_id);

/* Items of one type, from ids such as "1 2 5". */
WfItemSet *wf_test_select (WfItemType type, const char *ids);

/* A venue on one floor, "0", from nodes such as "0,0 10,0 10,5", which are numbered from 1, and links such as
 * "1-2 2>3". Keys follow a link in braces, without spaces: "1-2{'factor':0}". @more, if given, is further
 * members. */
WfVenue *wf_test_sketch (const char *nodes, const char *links, const char *more);
