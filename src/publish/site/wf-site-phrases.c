#include "publish/site/wf-site-phrases.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "base/wf-json-tree.h"
#include "route/directions/wf-directions.h"
#include "route/directions/wf-phrases.h"

/* Each sentence is said with the names of its blanks for words, which leaves them blank. Its key is its name
 * followed by whatever varies: the side, and the optional blanks that it has. */

static const WfLengthBand duration_bands[] = {
  { 1, 59.5, 1, N_ ("{length} s") },
  { 60, 89.5, 1, N_ ("{length} min") },
  { 3600, INFINITY, 0.1, N_ ("{length} h") },
};

#define UNSIDED (-1)

typedef struct {
  json_object *sentences;
  GString *text;
  const char *way, *other, *length; /* Each is its blank, or NULL. */
} Speaker;

static void
add_said (const Speaker *self, const char *name, int side)
{
  g_autoptr (GString) key = g_string_new (name);

  if (side != UNSIDED)
    g_string_append_printf (key, " %d", side);
  g_string_append_printf (key, "%s%s%s", self->way != NULL ? " way" : "", self->other != NULL ? " other" : "",
                          self->length != NULL ? " length" : "");
  wf_json_set_text (self->sentences, key->str, self->text->str);
  g_string_truncate (self->text, 0);
}

static void
add_headings (const Speaker *self)
{
  wf_say_start (self->text, "{place}", self->way, self->other);
  add_said (self, "start", UNSIDED);
  wf_say_leave_towards (self->text, "{place}", self->way, self->other);
  add_said (self, "stepOff", UNSIDED);
  if (self->way != NULL || self->other != NULL)
    wf_say_head (self->text, self->way, self->other);
  add_said (self, "head", UNSIDED);
}

static void
add_sided (const Speaker *self, WfSide side)
{
  wf_say_leave (self->text, "{place}", side, self->way);
  add_said (self, "leave", (int) side);
  wf_say_turn (self->text, wf_turn_to_side (side, self->way), NULL);
  add_said (self, "turn", (int) side);
  if (self->way == NULL) {
    wf_say_arrive (self->text, "{place}", side);
    add_said (self, "arrive", (int) side);
  }
}

static void
add_walks (const Speaker *self)
{
  wf_say_walk (self->text, self->length);
  add_said (self, "walk", UNSIDED);
  wf_say_walk_to (self->text, self->length, "{place}");
  add_said (self, "walkTo", UNSIDED);
  wf_say_cross_area (self->text, self->length);
  add_said (self, "cross", UNSIDED);
}

static void
describe_sentences (json_object *json)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int full = 0; full < 2; full++) {
    const char *way = full ? "{way}" : NULL;

    add_headings (&(Speaker){ json, text, way });
    add_headings (&(Speaker){ json, text, way, "{other}" });
    for (WfSide side = 0; side < WF_N_SIDES; side++)
      add_sided (&(Speaker){ json, text, way }, side);
    add_walks (&(Speaker){ json, text, .length = full ? "{length}" : NULL });
  }
  wf_say_already_there (text, "{place}");
  add_said (&(Speaker){ json, text }, "there", UNSIDED);
}

static void
add_bands (json_object *array, const WfLengthBand *band)
{
  do {
    json_object *json = wf_json_push_object (array);

    wf_json_set_number (json, "unit", band->unit);
    if (isfinite (band->below))
      wf_json_set_number (json, "below", band->below);
    wf_json_set_number (json, "grain", band->grain);
    wf_json_set_text (json, "sentence", _ (band->sentence));
  } while (isfinite ((band++)->below));
}

json_object *
wf_site_phrases_to_json (WfUnits units)
{
  json_object *json = wf_json_new_object ();

  describe_sentences (wf_json_set_object (json, "sentences"));
  add_bands (wf_json_set_array (json, "exactLengths"), wf_units_get_bands (units, WF_LENGTH_EXACT));
  add_bands (wf_json_set_array (json, "roughLengths"), wf_units_get_bands (units, WF_LENGTH_ROUGH));
  add_bands (wf_json_set_array (json, "durations"), duration_bands);
  wf_json_set_text (json, "decimalPoint", localeconv ()->decimal_point);
  wf_json_set_number (json, "leastTold", WF_LEAST_TOLD_M);
  wf_json_set_number (json, "longestLanding", WF_LANDING_M);
  return json;
}
