/* Whether a feature is step-free: steps, kerbs, slopes and what the file says of wheelchairs. */

#include <string.h>

#include "base/wf-number.h"
#include "formats/meaning/wf-meaning-private.h"

#define MAX_KERB_M 0.03

/* Allows for rounding, so that 12% and 3 cm themselves pass. */
#define SLACK 1e-9

typedef struct {
  const char *name;
  double factor;
} Unit;

/* The number that @text starts with, and in @unit what follows it. A decimal comma is fine. NAN if there is
 * none. */
static double
scan_quantity (const char *text, char **unit)
{
  text += strspn (text, "~<>= ");

  const gsize length = strspn (text, "+-0123456789.,");
  g_autofree char *digits = g_strndup (text, length);
  double number = NAN;

  *unit = g_strstrip (g_ascii_strdown (text + length, -1));
  return wf_number_parse (digits, &number) ? number : NAN;
}

/* A number with no unit has that which ends the attribute's name, as in "Kerb height (mm)", or else is in
 * metres. */
static double
parse_metres (const WfValue *value)
{
  static const Unit units[] = {
    { "", 1 },        { "m", 1 },       { "cm", 0.01 },     { "mm", 0.001 },
    { "in", 0.0254 }, { "\"", 0.0254 }, { "inch", 0.0254 }, { "inches", 0.0254 }
  };
  g_autofree char *unit = NULL;
  const double number = scan_quantity (value->text, &unit);
  g_autofree char *name = wf_attribute_simplify_name (value->name);
  const char *named_unit = strstr (name, "height") != NULL ? strstr (name, "height") + strlen ("height") : "";

  for (gsize i = 0; i < G_N_ELEMENTS (units); i++) {
    if (g_str_equal (*unit != '\0' ? unit : named_unit, units[i].name))
      return number * units[i].factor;
  }
  return NAN;
}

/* Rise over run, or NAN. With no unit, a number below 1 is that ratio and any other is per cent. */
static double
parse_slope (const char *text, WfAttribute attribute)
{
  g_autofree char *unit = NULL;
  double number = NAN;
  double run = 0;

  if (wf_number_parse (text, &number))
    unit = g_strdup ("");
  else
    number = scan_quantity (text, &unit);
  if (g_str_equal (unit, "°") || g_str_has_prefix (unit, "deg") ||
      (*unit == '\0' && attribute == WF_ATTRIBUTE_SLOPE_DEGREES))
    return tan (CLAMP (number, -89, 89) * WF_DEGREE);
  if (*unit == '%' || (*unit == '\0' && (attribute == WF_ATTRIBUTE_SLOPE_PERCENT || fabs (number) >= 1)))
    return number / 100;
  if (*unit == '\0')
    return number;
  if ((*unit == ':' || *unit == '/' || g_str_has_prefix (unit, "in ")) &&
      wf_number_parse (unit + (*unit == 'i' ? 2 : 1), &run) && run > 0)
    return number / run;
  return NAN;
}

static void
read_slope (WfReading *self, WfAttribute attribute, const WfValue *value)
{
  const double slope = parse_slope (value->text, attribute);
  WfMeaning *meaning = &self->meaning;

  if (!isnan (slope)) {
    meaning->incline = slope != 0 ? (int) copysign (1, slope) : meaning->incline;
    self->has_obstacle |= fabs (slope) > WF_MAX_STEP_FREE_SLOPE + SLACK;
  } else if (wf_value_mentions (value, "*steep*")) {
    self->has_obstacle = TRUE;
  } else if (wf_value_is (value, "up|down")) {
    meaning->incline = wf_value_is (value, "up") ? 1 : -1;
  } else if (wf_value_is_yes (value) || wf_value_is (value, "up down|gentle|slight|low")) {
    meaning->is_sloped = TRUE;
  } else if (attribute != WF_ATTRIBUTE_GRADE && !wf_value_is_no (value) &&
             !wf_value_is (value, "flat|level")) {
    wf_reading_doubt (self, value, WF_COUNTS_AS_STEPS);
    self->may_have_steps = TRUE;
  }
}

/* The raised kerb of a platform or along a pavement is beside the way, not across it. */
static gboolean
is_kerb_crossed (const WfReading *self)
{
  if (wf_reading_says (self, WF_ATTRIBUTE_HIGHWAY, "bus stop|platform") ||
      wf_reading_says (self, WF_ATTRIBUTE_FEATURE, "platform") ||
      wf_reading_says (self, WF_ATTRIBUTE_USE, "platform"))
    return FALSE;
  return self->subject == WF_SUBJECT_POINT || wf_reading_says (self, WF_ATTRIBUTE_FOOTWAY, "crossing") ||
         !(self->meaning.is_road || wf_reading_says (self, WF_ATTRIBUTE_FOOTWAY, "sidewalk"));
}

/* Returns whether a height was given. */
static gboolean
read_kerb_heights (WfReading *self, WfAttribute attribute)
{
  WF_FOREACH_VALUE (value, self->attributes, attribute) {
    const double metres = parse_metres (value);

    if (isnan (metres))
      wf_reading_doubt (self, value, WF_COUNTS_AS_STEPS);
    self->has_obstacle |= !(metres <= MAX_KERB_M + SLACK);
  }
  return wf_reading_has (self, attribute);
}

static void
read_kerbs (WfReading *self)
{
  const gboolean is_kerb = wf_reading_says (self, WF_ATTRIBUTE_BARRIER, "kerb|curb") ||
                           wf_reading_says (self, WF_ATTRIBUTE_TYPE, "kerb|curb");
  const gboolean has_height = read_kerb_heights (self, WF_ATTRIBUTE_KERB_HEIGHT) ||
                              (is_kerb && read_kerb_heights (self, WF_ATTRIBUTE_HEIGHT));

  self->may_have_steps |= is_kerb && !has_height && !wf_reading_has (self, WF_ATTRIBUTE_KERB);
  WF_FOREACH_VALUE (value, self->attributes, WF_ATTRIBUTE_KERB) {
    if (wf_value_is_no (value) || wf_value_is (value, "lowered|flush|dropped|low|sloped|ramp"))
      continue;
    if (wf_value_is (value, "raised|high|regular|normal|rolled")) {
      self->has_obstacle = TRUE;
    } else if (!has_height) {
      const double metres = parse_metres (value);

      if (isnan (metres) && !wf_value_is_yes (value))
        wf_reading_doubt (self, value, WF_COUNTS_AS_STEPS);
      self->may_have_steps |= !(metres <= MAX_KERB_M + SLACK);
    }
  }
}

static void
read_step_counts (WfReading *self)
{
  const gboolean has_ramp = wf_attributes_affirm (self->attributes, WF_ATTRIBUTE_WHEELCHAIR_RAMP) &&
                            !wf_reading_says (self, WF_ATTRIBUTE_WHEELCHAIR_RAMP, "separate");
  double count = 0;

  WF_FOREACH_VALUE (value, self->attributes, WF_ATTRIBUTE_STEPS) {
    if (wf_value_is_no (value))
      continue;
    if (!wf_value_is_yes (value) && !wf_number_parse (value->text, &count))
      wf_reading_doubt (self, value, WF_COUNTS_AS_STEPS);
    if (self->meaning.kind < WF_KIND_STAIRS && !has_ramp)
      self->has_obstacle = TRUE;
  }
}

static WfStepFree
read_statement (const WfReading *self, WfAttribute attribute)
{
  WfStepFree statement = WF_STEP_FREE_BY_KIND;

  WF_FOREACH_VALUE (value, self->attributes, attribute) {
    if (wf_value_is_yes (value) ||
        wf_value_is (
            value,
            "designated|only|accessible|wheelchair|wheelchair accessible|step free|full|ramp|lift|elevator")) {
      statement = statement == WF_STEP_FREE_NO ? statement : WF_STEP_FREE_YES;
      continue;
    }
    if (!wf_value_is_no (value) &&
        !wf_value_is (value, "limited|partial|bad|inaccessible|not accessible|stairs|steps"))
      wf_reading_doubt (self, value, WF_COUNTS_AS_STEPS);
    statement = WF_STEP_FREE_NO;
  }
  return statement;
}

static void
read_surroundings (WfReading *self)
{
  for (WfAttribute attribute = WF_ATTRIBUTE_SLOPE; attribute <= WF_ATTRIBUTE_GRADE; attribute++) {
    WF_FOREACH_VALUE (value, self->attributes, attribute)
      read_slope (self, attribute, value);
  }
  if (is_kerb_crossed (self))
    read_kerbs (self);
  self->has_obstacle |= wf_attributes_affirm (self->attributes, WF_ATTRIBUTE_LADDER);
  self->may_have_steps |= wf_reading_says (self, WF_ATTRIBUTE_DOOR, "revolving");
  WF_FOREACH_VALUE (value, self->attributes, WF_ATTRIBUTE_TERRAIN)
    self->may_have_steps |=
        wf_value_mentions (value, "mountain hiking|alpine hiking|very bad|horrible|impassable|"
                                  "stepping stones");
}

static WfStepFree
judge (WfReading *self)
{
  const WfStepFree own = read_statement (self, WF_ATTRIBUTE_STEP_FREE);
  const WfStepFree wheelchair = read_statement (self, WF_ATTRIBUTE_WHEELCHAIR);
  const WfStepFree accessible = read_statement (self, WF_ATTRIBUTE_ACCESSIBLE);
  const gboolean has_ramp = wf_reading_says (self, WF_ATTRIBUTE_WHEELCHAIR_RAMP, "yes|true|1");
  const WfKind kind = self->meaning.kind;

  if (own == WF_STEP_FREE_NO || wheelchair == WF_STEP_FREE_NO || accessible == WF_STEP_FREE_NO)
    return WF_STEP_FREE_NO;
  if (own == WF_STEP_FREE_YES)
    return WF_STEP_FREE_YES;
  self->meaning.is_only_stairs = kind >= WF_KIND_STAIRS && !self->has_obstacle && !self->may_have_steps;
  if (self->has_obstacle || kind == WF_KIND_ESCALATOR)
    return WF_STEP_FREE_NO;
  if ((wheelchair == WF_STEP_FREE_YES || has_ramp) && !self->has_mixed_kinds)
    return WF_STEP_FREE_YES;
  if (self->may_have_steps || kind == WF_KIND_STAIRS)
    return WF_STEP_FREE_NO;
  return accessible;
}

void
wf_reading_find_steps (WfReading *self)
{
  WfMeaning *meaning = &self->meaning;

  if (self->subject != WF_SUBJECT_PLACE)
    read_surroundings (self);

  /* A road or a path up a hill is no ramp, though it slopes. */
  meaning->is_sloped |= meaning->incline != 0;
  if (meaning->kind == WF_KIND_WALK && meaning->incline != 0 && !wf_reading_has (self, WF_ATTRIBUTE_GRADE) &&
      (wf_reading_says (self, WF_ATTRIBUTE_HIGHWAY, "footway|corridor") ||
       wf_reading_says (self, WF_ATTRIBUTE_PATHWAY_MODE, "1")))
    meaning->kind = WF_KIND_RAMP;
  read_step_counts (self);
  meaning->step_free = judge (self);
}
