#include "support/wf-test-city.h"

#include "venue/edit/wf-edit.h"

#define NODES_AT_FULL_EXTENT 100000
#define NODES_PER_BLOCK 4.6
#define METRES_PER_UNIT 0.5
#define BLOCKS_BETWEEN_BRIDGES 12
#define MAX_BENDS 4

typedef struct {
  WfVenue *venue;
  GRand *rand;
  WfId floor;
  guint n_nodes;
  int columns, rows;
  double block;
} City;

static WfPoint
wander (const City *self, WfPoint point, double blocks)
{
  const double reach = blocks * self->block;
  const double x = g_rand_double_range (self->rand, -reach, reach);

  return wf_point_add (point, (WfPoint){ x, g_rand_double_range (self->rand, -reach, reach) });
}

static gboolean
has_room (const City *self)
{
  return wf_venue_count (self->venue, WF_ITEM_NODE) < self->n_nodes;
}

static void
add_link (const City *self, WfId from, WfId to)
{
  static const char *const staff[] = { "staff", NULL };
  const int roll = g_rand_int_range (self->rand, 0, 1000);
  WfLink link = wf_default_link;

  link.from = from;
  link.to = to;
  link.kind = roll < 8 ? WF_KIND_STAIRS : WF_KIND_WALK;
  link.oneway = roll >= 8 && roll < 12;
  link.tags = roll >= 12 && roll < 15 ? staff : NULL;
  wf_venue_put (self->venue, WF_ITEM_LINK, &link);
}

static void
add_street (const City *self, WfId from, WfId to)
{
  const WfPoint start = wf_venue_get_node (self->venue, from)->at;
  const WfPoint end = wf_venue_get_node (self->venue, to)->at;
  const int n_bends = g_rand_int_range (self->rand, 0, MAX_BENDS + 1);

  for (int i = 1; i <= n_bends && has_room (self); i++) {
    const WfPoint at = wander (self, wf_point_lerp (start, end, i / (n_bends + 1.0)), 0.05);
    const WfId bend = wf_edit_add_node (self->venue, self->floor, at);

    add_link (self, from, bend);
    from = bend;
  }
  add_link (self, from, to);
}

static gboolean
is_north_of_river (const City *self, int column, int row)
{
  return row < self->rows * (0.5 + 0.15 * sin (7.0 * column / self->columns));
}

static void
try_street (const City *self, int column, int row, int east, int south)
{
  if (column + east == self->columns || row + south == self->rows)
    return;

  const gboolean crosses =
      is_north_of_river (self, column, row) != is_north_of_river (self, column + east, row + south);
  const WfId from = 1 + row * self->columns + column;

  if (crosses ? column % BLOCKS_BETWEEN_BRIDGES == 1 : g_rand_int_range (self->rand, 0, 100) < 82)
    add_street (self, from, from + east + south * self->columns);
}

static void
add_dead_end (const City *self)
{
  const WfId from = g_rand_int_range (self->rand, 1, (int) wf_venue_count (self->venue, WF_ITEM_NODE) + 1);
  const WfPoint at = wander (self, wf_venue_get_node (self->venue, from)->at, 0.2);

  add_link (self, from, wf_edit_add_node (self->venue, self->floor, at));
}

static void
add_place (const City *self, guint number)
{
  static const char *const firsts[] = { "Old", "North", "Harbour", "Linden", "Crown", "Mühlen", "Garden" };
  static const char *const seconds[] = { "Café", "Hall",   "Market",  "Studio",
                                         "Gate", "Clinic", "Library", "Yard" };
  const WfId door = g_rand_int_range (self->rand, 1, (int) self->n_nodes + 1);
  g_autofree char *id = g_strdup_printf ("p%u", number);
  g_autofree char *name = g_strdup_printf ("%s %s %u", firsts[number % G_N_ELEMENTS (firsts)],
                                           seconds[number % G_N_ELEMENTS (seconds)], number);
  WfPlace place = wf_default_place;

  place.floor = self->floor;
  place.at = wf_edit_position (wander (self, wf_venue_get_node (self->venue, door)->at, 0.1));
  place.text_id = id;
  place.name = name;
  place.category = wf_known_categories[g_rand_int_range (self->rand, 0,
                                                         (int) g_strv_length ((GStrv) wf_known_categories))];
  place.access = (WfIds){ &door, 1 };
  wf_venue_put (self->venue, WF_ITEM_PLACE, &place);
}

WfVenue *
wf_test_make_city (guint n_nodes, guint n_places)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (n_nodes);
  const double block =
      sqrt (NODES_PER_BLOCK * WF_TEST_CITY_WIDTH * WF_TEST_CITY_HEIGHT / NODES_AT_FULL_EXTENT);
  const double side = sqrt ((double) n_nodes / NODES_AT_FULL_EXTENT) / block;
  City self = {
    wf_venue_new (),
    rand,
    WF_NO_ID,
    n_nodes,
    (int) (WF_TEST_CITY_WIDTH * side),
    (int) (WF_TEST_CITY_HEIGHT * side),
    block,
  };
  WfFloor floor = wf_default_floor;

  floor.text_id = "0";
  floor.scale = METRES_PER_UNIT;
  self.floor = wf_venue_put (self.venue, WF_ITEM_FLOOR, &floor);
  for (int row = 0; row < self.rows; row++) {
    for (int column = 0; column < self.columns; column++)
      wf_edit_add_node (self.venue, self.floor,
                        wander (&self, (WfPoint){ (column + 0.5) * block, (row + 0.5) * block }, 0.25));
  }
  for (int row = 0; row < self.rows; row++) {
    for (int column = 0; column < self.columns; column++) {
      try_street (&self, column, row, 1, 0);
      try_street (&self, column, row, 0, 1);
    }
  }
  while (has_room (&self))
    add_dead_end (&self);
  for (guint i = 1; i <= n_places; i++)
    add_place (&self, i);
  return self.venue;
}
