#include "venue/file/wf-venue-gauge.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "venue/file/wf-venue-file.h"
#include "venue/model/wf-fields.h"

enum {
  DEPTH_OF_VENUE = 1,
  DEPTH_OF_LIST,
  DEPTH_OF_ITEM,
  DEPTH_OF_ITEM_VALUE,
};

static gboolean
is_within_item (const WfVenueGauge *self)
{
  return self->in_item_list && self->depth >= DEPTH_OF_ITEM;
}

static gboolean
refuse (const WfVenueGauge *self, char *cause, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (cause, -1);

  g_free (cause);
  wf_fail (error, WF_ERROR_TOO_LARGE, "%s", valid);
  if (is_within_item (self))
    g_prefix_error (error, "%s[%u]: ", self->venue_key, self->levels[DEPTH_OF_LIST].n_commas);
  g_prefix_error (error, _ ("line %u: "), self->n_line_ends + 1);
  return FALSE;
}

/* The key whose value is passing. */
static const char *
get_key (const WfVenueGauge *self)
{
  return is_within_item (self) ? self->item_key : self->venue_key;
}

static char *
describe_excess_size (const WfVenueGauge *self)
{
  return g_strdup_printf (_ ("“%s” goes beyond the limit of %d MiB for one item"), get_key (self),
                          WF_VENUE_MAX_ITEM_BYTES >> 20);
}

static char *
describe_excess_entries (const WfVenueGauge *self, const WfGaugeLevel *level)
{
  if (level->closer == '}')
    return g_strdup_printf (_ ("there are more keys than the limit of %u"), level->max_entries);
  return g_strdup_printf (_ ("“%s” has more than the limit of %u"), get_key (self), level->max_entries);
}

/* 0 if @key is not that of a list of items. */
static guint
get_max_items (const char *key)
{
  for (WfItemType type = WF_ITEM_FLOOR; type < WF_N_ITEM_TYPES; type++) {
    if (g_str_equal (key, wf_schema_get (type)->list_key))
      return type == WF_ITEM_FLOOR ? WF_VENUE_MAX_FLOORS : WF_VENUE_MAX_ITEMS;
  }
  return 0;
}

static guint
get_max_entries (const WfVenueGauge *self, gboolean is_object)
{
  static const char *const name_lists[] = { "avoid", "tags", "aliases", NULL };

  if (self->depth == (self->in_item_list ? DEPTH_OF_ITEM : DEPTH_OF_VENUE))
    return is_object ? WF_VENUE_MAX_NAMES : G_MAXUINT;
  if (self->depth == DEPTH_OF_LIST && self->in_item_list)
    return get_max_items (self->venue_key);
  if (self->depth == (self->in_item_list ? DEPTH_OF_ITEM_VALUE : DEPTH_OF_LIST) && !is_object &&
      g_strv_contains (name_lists, get_key (self)))
    return WF_VENUE_MAX_NAMES;
  return G_MAXUINT;
}

/* Whether JSON allows @c after the latest mark. Past a missing quote or brace, every count would mislead. */
static gboolean
is_in_place (const WfVenueGauge *self, char c)
{
  const char closer = self->levels[self->depth].closer;

  if (self->depth == 0)
    return c == '{' && self->mark == '\0';
  switch (c) {
  case '{':
  case '[':
    return closer == '}' ? self->mark == ':' : self->mark == '[' || self->mark == ',';
  case '"':
    return self->mark != '"' && self->mark != '}' && self->mark != ']';
  case ':':
    return closer == '}' && self->mark == '"';
  case ',':
    return TRUE;
  default:
    return c == closer;
  }
}

static gboolean
open_level (WfVenueGauge *self, gboolean is_object, GError **error)
{
  if (self->depth == WF_JSON_MAX_DEPTH)
    return refuse (self, g_strdup_printf (_ ("nested more than %d deep"), WF_JSON_MAX_DEPTH), error);
  if (++self->depth == DEPTH_OF_LIST)
    self->in_item_list = !is_object && get_max_items (self->venue_key) > 0;
  self->levels[self->depth] = (WfGaugeLevel){ is_object ? '}' : ']', 0, get_max_entries (self, is_object) };
  return TRUE;
}

static gboolean
pass_comma (WfVenueGauge *self, GError **error)
{
  WfGaugeLevel *level = &self->levels[self->depth];

  if (self->depth == (self->in_item_list ? DEPTH_OF_LIST : DEPTH_OF_VENUE))
    self->item_size = 0;
  return ++level->n_commas < level->max_entries ||
         refuse (self, describe_excess_entries (self, level), error);
}

static gboolean
pass_mark (WfVenueGauge *self, char c, GError **error)
{
  self->lost = !is_in_place (self, c);
  self->mark = c;
  if (self->lost)
    return TRUE;

  switch (c) {
  case '{':
  case '[':
    return open_level (self, c == '{', error);
  case ',':
    return pass_comma (self, error);
  case '"':
    self->in_text = TRUE;
    self->text_length = 0;
    break;
  case ':':
    self->text[self->text_length] = '\0';
    if (self->depth == DEPTH_OF_VENUE || self->depth == DEPTH_OF_ITEM)
      memcpy (self->depth == DEPTH_OF_VENUE ? self->venue_key : self->item_key, self->text,
              sizeof self->text);
    break;
  default:
    if (--self->depth == DEPTH_OF_VENUE)
      self->in_item_list = FALSE;
  }
  return TRUE;
}

static inline void
pass_text (WfVenueGauge *self, char c)
{
  self->lost = (guint8) c < ' ';
  self->in_text = c != '"' || self->escaped;
  self->escaped = c == '\\' && !self->escaped;
  if (self->in_text && self->text_length < sizeof self->text - 1)
    self->text[self->text_length++] = c;
}

static inline gboolean
pass (WfVenueGauge *self, char c, GError **error)
{
  const gboolean after_return = self->after_return;

  self->after_return = c == '\r';

  /* White space does not count, so that indentation makes no difference. */
  if (!self->in_text && (guint8) c <= ' ') {
    self->n_line_ends += c == '\r' || (c == '\n' && !after_return);
    return TRUE;
  }
  if (++self->item_size > WF_VENUE_MAX_ITEM_BYTES && self->depth > 0)
    return refuse (self, describe_excess_size (self), error);
  if (self->in_text)
    pass_text (self, c);
  else if (c == '"' || c == ',' || c == ':' || c == '{' || c == '}' || c == '[' || c == ']')
    return pass_mark (self, c, error);
  return TRUE;
}

/* Takes byte number @index of a UTF-16 or UTF-32 file, and returns TRUE if it ends a code unit. Only ASCII
 * matters here. */
static gboolean
narrow (WfVenueGauge *self, guint64 index, char *c)
{
  const gsize last = self->byte_order->unit_size - 1;
  const gsize place = index % self->byte_order->unit_size;

  self->unit |= (guint32) (guint8) *c << 8 * (self->byte_order->is_big_endian ? last - place : place);
  if (place < last)
    return FALSE;
  *c = (char) (self->unit < 0x80 ? self->unit : '?');
  self->unit = 0;
  return TRUE;
}

gboolean
wf_venue_gauge_feed (WfVenueGauge *self, const char *bytes, gsize size, GError **error)
{
  if (self->n_bytes == 0)
    self->byte_order = wf_encoding_find_mark (bytes, size);

  const gboolean is_wide = self->byte_order != NULL && self->byte_order->unit_size > 1;

  for (gsize i = 0; i < size && !self->lost; i++) {
    char c = bytes[i];

    if ((!is_wide || narrow (self, self->n_bytes + i, &c)) && !pass (self, c, error))
      return FALSE;
  }
  self->n_bytes += size;
  return TRUE;
}
