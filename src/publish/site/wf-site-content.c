#include "publish/site/wf-site-content.h"

#include <glib/gi18n-lib.h>

#include "base/wf-json-writer.h"
#include "base/wf-number.h"
#include "publish/site/wf-site-network.h"
#include "publish/site/wf-site-words.h"
#include "render/drawing/wf-icon.h"
#include "route/search/wf-stop.h"
#include "venue/model/wf-floor.h"

static void
add_point (GString *out, WfPoint point)
{
  wf_json_add_number (out, "x", point.x);
  wf_json_add_number (out, "y", point.y);
}

static void
add_floor_rank (GString *out, const WfPublic *public, WfId floor)
{
  wf_json_add_number (out, "floor", wf_public_get_rank (public, WF_ITEM_FLOOR, floor));
}

static void
add_icon (GString *out, const char *key, const char *icon_name)
{
  g_autofree char *outline = wf_icon_dup_outline (icon_name);

  wf_json_add_text (out, key, outline);
}

static void
add_colour (GString *out, const char *key, WfColour colour)
{
  g_autofree char *text = g_strdup_printf ("#%06x", colour);

  wf_json_add_text (out, key, text);
}

static void
add_picture (GString *out, const WfSitePicture *picture)
{
  wf_json_open_object (out, "picture");
  wf_json_add_text (out, "file", picture->file);
  add_point (out, picture->placement.corner);
  wf_json_add_number (out, "width", picture->placement.width);
  wf_json_add_number (out, "height", picture->placement.height);
  wf_json_add_number (out, "radians", picture->placement.rotation_deg * WF_DEGREE);
  g_string_append_c (out, '}');
}

/* As on a lift's button: an id such as G or B1, or else the level. */
static char *
abbreviate_floor (const WfFloor *floor)
{
  return g_regex_match_simple ("^[A-Z][A-Z0-9]?$", floor->text_id, 0, 0) ? g_strdup (floor->text_id)
                                                                         : wf_number_to_text (floor->level);
}

static void
add_floors (GString *out, const GPtrArray *floors, const WfSitePicture *pictures)
{
  wf_json_open_array (out, "floors");
  for (guint i = 0; i < floors->len; i++) {
    const WfFloor *floor = floors->pdata[i];
    g_autofree char *abbreviation = abbreviate_floor (floor);

    wf_json_open_object (out, NULL);
    wf_json_add_text (out, "name", wf_floor_get_label (floor));
    wf_json_add_text (out, "abbreviation", abbreviation);
    wf_json_add_optional_text (out, "building", floor->building);
    wf_json_add_number (out, "level", floor->level);
    if (pictures[i].file != NULL)
      add_picture (out, &pictures[i]);
    g_string_append_c (out, '}');
  }
  g_string_append_c (out, ']');
}

static void
add_place (GString *out, const WfPublic *public, const WfPlace *place)
{
  wf_json_open_object (out, NULL);
  wf_json_add_text (out, "id", place->text_id);
  wf_json_add_text (out, "name", wf_place_get_label (place));
  add_floor_rank (out, public, place->floor);
  add_point (out, place->at);
  wf_json_add_optional_text (out, "category", place->category);
  wf_json_add_optional_text (out, "description", place->description);
  wf_json_add_texts (out, "aliases", place->aliases);
  g_string_append (out, "}\n");
}

static void
add_places (GString *out, const WfPublic *public)
{
  const GPtrArray *places = public->items[WF_ITEM_PLACE];

  wf_json_open_array (out, "places");
  for (guint i = 0; i < places->len; i++)
    add_place (out, public, places->pdata[i]);
  g_string_append_c (out, ']');
}

/* What else visitors call the places that they most often search for by kind. */
static const char *
find_synonyms (const char *category)
{
  static const struct {
    const char *category;
    const char *words;
  } synonyms[] = {
    { "toilet", N_ ("toilets WC restrooms bathrooms") },
    { "exit", N_ ("exits way out") },
    { "food", N_ ("eat drink") },
  };

  for (gsize i = 0; category != NULL && i < G_N_ELEMENTS (synonyms); i++) {
    if (g_ascii_strcasecmp (category, synonyms[i].category) == 0)
      return _ (synonyms[i].words);
  }
  return NULL;
}

static void
add_category (GString *out, const char *category)
{
  wf_json_open_object (out, NULL);
  wf_json_add_optional_text (out, "id", category);
  wf_json_add_optional_text (out, "label", wf_category_get_label (category));
  wf_json_add_optional_text (out, "synonyms", find_synonyms (category));
  add_icon (out, "icon", wf_category_get_icon_name (category));
  add_colour (out, "colour", wf_category_get_colour (category));
  g_string_append_c (out, '}');
}

static void
add_categories (GString *out, const GPtrArray *places)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  wf_json_open_array (out, "categories");
  add_category (out, NULL);
  for (guint i = 0; i < places->len; i++) {
    const WfPlace *place = places->pdata[i];

    if (place->category != NULL && g_hash_table_add (seen, (gpointer) place->category))
      add_category (out, place->category);
  }
  g_string_append_c (out, ']');
}

/* Adds nothing if no place serves as the category. */
static void
add_facility (GString *out, const GPtrArray *places, const char *category, const char *label,
              const char *noun)
{
  gboolean any = FALSE;

  for (guint i = 0; i < places->len; i++) {
    if (!wf_place_serves_as (places->pdata[i], category))
      continue;
    if (!any) {
      wf_json_open_object (out, NULL);
      wf_json_add_text (out, "label", label);
      wf_json_add_text (out, "noun", noun);
      wf_json_open_array (out, "places");
    }
    wf_json_add_number (out, NULL, i);
    any = TRUE;
  }
  if (any)
    g_string_append (out, "]}");
}

static void
add_facilities (GString *out, const GPtrArray *places)
{
  wf_json_open_array (out, "facilities");
  add_facility (out, places, "toilet", _ ("Nearest toilet"), _ ("a toilet"));
  add_facility (out, places, "first-aid", _ ("Nearest first aid"), _ ("first aid"));
  add_facility (out, places, "exit", _ ("Nearest exit"), _ ("an exit"));
  g_string_append_c (out, ']');
}

static void
add_ring (GString *out, WfRing ring)
{
  wf_json_open_array (out, NULL);
  for (gsize i = 0; i < ring.n; i++) {
    wf_json_open_object (out, NULL);
    add_point (out, ring.points[i]);
    g_string_append_c (out, '}');
  }
  g_string_append_c (out, ']');
}

static void
add_areas (GString *out, const WfPublic *public)
{
  const GPtrArray *areas = public->items[WF_ITEM_AREA];

  wf_json_open_array (out, "areas");
  for (guint i = 0; i < areas->len; i++) {
    const WfArea *area = areas->pdata[i];

    wf_json_open_object (out, NULL);
    add_floor_rank (out, public, area->floor);
    wf_json_open_array (out, "rings");
    add_ring (out, area->outline);
    for (gsize hole = 0; hole < area->holes.n; hole++)
      add_ring (out, area->holes.rings[hole]);
    g_string_append (out, "]}");
  }
  g_string_append_c (out, ']');
}

static void
add_looks (GString *out)
{
  /* The kinds of link that change floor are named like their actions, except for a walk. */
  wf_json_open_object (out, "icons");
  for (WfAction action = 0; action <= WF_ACTION_ARRIVE; action++)
    add_icon (out, wf_action_get_name (action), wf_action_get_icon_name (action));
  add_icon (out, wf_kind_get_name (WF_KIND_WALK), wf_kind_get_icon_name (WF_KIND_WALK));
  add_icon (out, "swap", "wf-swap-symbolic");
  add_icon (out, "step-free", "wf-step-free-symbolic");
  g_string_append_c (out, '}');

  wf_json_open_object (out, "colours");
  add_colour (out, "ink", WF_COLOUR_INK);
  add_colour (out, "route", WF_COLOUR_ROUTE);
  add_colour (out, "start", WF_COLOUR_START);
  g_string_append_c (out, '}');
}

GString *
wf_site_content_build (const WfPublic *public, const WfSitePicture *pictures, WfUnits units)
{
  GString *out = g_string_new ("const content = {");

  wf_json_add_text (out, "title", wf_site_content_get_title (public));
  wf_json_add_optional_text (out, "attribution", wf_venue_get_header (public->graph->venue)->attribution);
  add_floors (out, public->items[WF_ITEM_FLOOR], pictures);
  add_places (out, public);
  add_categories (out, public->items[WF_ITEM_PLACE]);
  add_facilities (out, public->items[WF_ITEM_PLACE]);
  add_areas (out, public);
  add_looks (out);
  wf_json_begin_value (out, "words");
  wf_site_words_append (out);
  wf_json_begin_value (out, "network");
  wf_site_network_append (out, public, units);
  return g_string_append (out, "};\n");
}

const char *
wf_site_content_get_title (const WfPublic *public)
{
  const char *name = wf_venue_get_header (public->graph->venue)->name;

  return name != NULL ? name : _ ("Map");
}
