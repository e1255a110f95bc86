/* Finds nodes that lie on one spot, links that agree in every field, and places that share a name. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-text.h"
#include "check/rules/wf-rules.h"
#include "venue/model/wf-category-guess.h"
#include "venue/model/wf-fields.h"
#include "venue/model/wf-tags.h"

/* A gate or a lift is often drawn as a link with no length, and merging its ends would lose it. */
static gboolean *
find_gate_ends (const WfInventory *inventory)
{
  gboolean *is_gate_end = g_new0 (gboolean, inventory->n_nodes + 1);

  for (guint i = 0; i < inventory->n_links; i++) {
    const WfLink *link = inventory->links[i];
    const WfArrow ends = inventory->ends[i];
    const WfNode *from = inventory->nodes[ends.tail];
    const WfNode *to = inventory->nodes[ends.head];
    const gboolean is_plain = link->kind == WF_KIND_WALK && !link->oneway && link->tags == NULL &&
                              isnan (link->length_m) && isnan (link->seconds) && wf_link_is_step_free (link);

    if (!is_plain && from != to && from->floor == to->floor &&
        wf_point_distance (from->at, to->at) <=
            2 * wf_inventory_get_tolerances (inventory, from->floor)->same_spot)
      is_gate_end[ends.tail] = is_gate_end[ends.head] = TRUE;
  }
  return is_gate_end;
}

typedef struct {
  const WfInventory *inventory;
  const gboolean *is_gate_end;
  const WfNode *first;
  double radius;
  GArray *ids;
} Pile;

static gboolean
is_free (const Pile *pile, guint32 node)
{
  return !pile->is_gate_end[node] && !(pile->inventory->notes[node] & WF_NOTE_ACCOUNTED_FOR);
}

static gboolean
pile_up_cb (const void *item, gpointer data)
{
  const WfNode *node = item;
  const Pile *pile = data;

  if (wf_point_distance (node->at, pile->first->at) <= pile->radius &&
      is_free (pile, wf_inventory_get_rank (pile->inventory, WF_ITEM_NODE, node->id)))
    g_array_append_val (pile->ids, node->id);
  return TRUE;
}

static void
report_pile (const WfChecker *self, guint32 first, GArray *ids)
{
  WfInventory *inventory = self->inventory;
  WfProblem *problem =
      wf_findings_add (self->findings, WF_CODE_DUPLICATE_NODE, "%d", inventory->nodes[first]->id);

  WF_ARRAY_FOREACH (const WfId, id, ids) {
    const guint32 node = wf_inventory_get_rank (inventory, WF_ITEM_NODE, *id);

    inventory->notes[node] |= WF_NOTE_ACCOUNTED_FOR;
    if (problem == NULL || !problem->intended)
      wf_inventory_note_contact (inventory, first, node);
  }
  if (problem == NULL)
    return;
  g_array_sort (ids, wf_id_compare);
  g_array_append_vals (problem->nodes, ids->data, ids->len);
  problem->fix = WF_FIX_MERGE;
  wf_problem_frame_items (problem, inventory->venue);
  wf_findings_tell_where (
      self->findings, problem,
      g_dngettext (GETTEXT_PACKAGE, "%u node lies on one spot", "%u nodes lie on one spot", ids->len),
      ids->len);
}

void
wf_check_duplicate_nodes (const WfChecker *self)
{
  const WfInventory *inventory = self->inventory;
  g_autofree gboolean *is_gate_end = find_gate_ends (inventory);
  g_autoptr (GArray) ids = WF_ARRAY_NEW (WfId);

  for (guint32 i = 0; i < inventory->n_nodes && wf_inventory_can_go_on (inventory); i++) {
    const WfNode *node = inventory->nodes[i];
    Pile pile = { inventory, is_gate_end, node,
                  wf_inventory_get_tolerances (inventory, node->floor)->same_spot, ids };

    if (!is_free (&pile, i) || wf_area_expansion_made (inventory->expansion, WF_ITEM_NODE, node->id))
      continue;
    g_array_set_size (ids, 0);
    wf_query_visit (inventory->expansion->drawn, WF_ITEM_NODE, node->floor,
                    wf_box_around (node->at, pile.radius), pile_up_cb, &pile);
    if (ids->len > 1)
      report_pile (self, i, ids);
  }
}

/* Without what does not tell two links apart. */
static WfLink
normalise_link (const WfLink *link)
{
  WfLink normal = *link;

  normal.id = WF_NO_ID;
  if (!link->oneway) {
    normal.from = MIN (link->from, link->to);
    normal.to = MAX (link->from, link->to);
  }
  return normal;
}

/* Tags match in any letter case, so they are hashed apart from the other fields. */
static guint
hash_link (gconstpointer key)
{
  WfLink link = normalise_link (key);
  guint hash = 0;

  for (WfTexts tag = g_steal_pointer (&link.tags); tag != NULL && *tag != NULL; tag++) {
    g_autofree char *folded = wf_tag_fold (*tag);

    hash = hash * 33 + g_str_hash (folded);
  }
  return hash ^ wf_schema_hash (wf_schema_get (WF_ITEM_LINK), &link);
}

static gboolean
tags_equal (WfTexts a, WfTexts b)
{
  if (a == NULL || b == NULL)
    return a == b;
  while (*a != NULL && *b != NULL && wf_tag_equal (*a, *b)) {
    a++;
    b++;
  }
  return *a == NULL && *b == NULL;
}

static gboolean
links_equal (gconstpointer a, gconstpointer b)
{
  const WfLink first = normalise_link (a);
  WfLink second = normalise_link (b);

  if (tags_equal (first.tags, second.tags))
    second.tags = first.tags;
  return wf_schema_equal (wf_schema_get (WF_ITEM_LINK), &first, &second);
}

/* Chains equal keys: the result has, for each rank, the next with the same key. A NULL key matches none. */
static guint32 *
chain_equals (const void *const *keys, guint n, GHashFunc hash, GEqualFunc equal, gboolean *is_copy)
{
  g_autoptr (GHashTable) later = g_hash_table_new (hash, equal);
  guint32 *next = wf_indices_new (n);

  for (guint32 i = n; i-- > 0;) {
    gpointer rank = NULL;

    if (keys[i] == NULL)
      continue;
    if (g_hash_table_lookup_extended (later, keys[i], NULL, &rank)) {
      next[i] = GPOINTER_TO_UINT (rank);
      is_copy[next[i]] = TRUE;
    }
    g_hash_table_insert (later, (gpointer) keys[i], GUINT_TO_POINTER (i));
  }
  return next;
}

void
wf_check_duplicate_links (const WfChecker *self)
{
  const WfInventory *inventory = self->inventory;
  g_autofree const void **drawn = g_new0 (const void *, inventory->n_links + 1);

  for (guint32 i = 0; i < inventory->n_links; i++)
    drawn[i] = inventory->is_copy[i] ? NULL : inventory->links[i];

  g_autofree guint32 *next =
      chain_equals (drawn, inventory->n_links, hash_link, links_equal, inventory->is_copy);

  for (guint32 i = 0; i < inventory->n_links; i++) {
    const WfLink *link = inventory->links[i];
    WfProblem *problem = next[i] != WF_NO_VERTEX && !inventory->is_copy[i]
                             ? wf_findings_add (self->findings, WF_CODE_DUPLICATE_LINK, "%d", link->id)
                             : NULL;

    if (problem == NULL)
      continue;
    for (guint32 copy = i; copy != WF_NO_VERTEX; copy = next[copy])
      g_array_append_val (problem->links, inventory->links[copy]->id);
    g_array_append_vals (problem->nodes, (WfId[]){ link->from, link->to }, link->from != link->to ? 2 : 1);
    problem->fix = WF_FIX_MERGE;
    wf_problem_frame_items (problem, inventory->venue);
    wf_findings_tell_where (self->findings, problem,
                            g_dngettext (GETTEXT_PACKAGE, "%u identical link joins the same nodes",
                                         "%u identical links join the same nodes", problem->links->len),
                            problem->links->len);
  }
}

/* Nobody expects each toilet or each door to have a name of its own. */
static gboolean
is_facility (const WfPlace *place, const char *folded_name, WfTexts common_names)
{
  static const char *const categories[] = { "entrance",  "exit", "toilet",         "info",
                                            "first-aid", "atm",  "drinking_water", NULL };

  return wf_texts_contain (common_names, folded_name) ||
         wf_connector_kind_guess (folded_name) != WF_KIND_WALK ||
         (place->category != NULL &&
          (wf_tags_contain (categories, place->category) ||
           g_ascii_strcasecmp (folded_name, wf_category_get_label (place->category)) == 0));
}

/* NULL for a name that may be shared. */
static GPtrArray *
fold_names (const WfInventory *inventory)
{
  GPtrArray *names = g_ptr_array_new_full (inventory->n_places, g_free);
  /* Translators: names that many places may share, in lower case and without accents. */
  g_auto (GStrv) common =
      wf_text_split_list (_ ("toilet, toilets, wc, restroom, restrooms, entrance, exit, atm"));

  for (guint i = 0; i < inventory->n_places; i++) {
    g_autofree char *name = wf_text_fold (inventory->places[i]->name);
    const char *code = inventory->places[i]->code;
    const gboolean counts = *name != '\0' && !is_facility (inventory->places[i], name, (WfTexts) common);

    /* A code is shown beside the name, and tells the places apart. */
    g_ptr_array_add (names, !counts        ? NULL
                            : code != NULL ? g_strjoin (",", name, code, NULL)
                                           : g_steal_pointer (&name));
  }
  return names;
}

void
wf_check_duplicate_names (const WfChecker *self)
{
  const WfInventory *inventory = self->inventory;
  g_autoptr (GPtrArray) names = fold_names (inventory);
  g_autofree gboolean *is_copy = g_new0 (gboolean, inventory->n_places + 1);
  g_autofree guint32 *next =
      chain_equals ((const void *const *) names->pdata, names->len, g_str_hash, g_str_equal, is_copy);

  for (guint32 i = 0; i < inventory->n_places; i++) {
    WfProblem *problem =
        next[i] != WF_NO_VERTEX && !is_copy[i]
            ? wf_findings_add (self->findings, WF_CODE_DUPLICATE_NAME, "%s", (const char *) names->pdata[i])
            : NULL;

    if (problem == NULL)
      continue;
    for (guint32 copy = i; copy != WF_NO_VERTEX; copy = next[copy])
      g_array_append_val (problem->places, inventory->places[copy]->id);
    wf_problem_frame_items (problem, inventory->venue);
    problem->message = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u place is called “%s”",
                                                     "%u places are called “%s”", problem->places->len),
                                        problem->places->len, inventory->places[i]->name);
  }
}
