#include "trace/names/wf-leader.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "trace/pixels/wf-band.h"

/* These are in heights of the label's capitals: how far from it the line is looked for, its greatest width,
 * and the least length of a piece and of all of it. */
#define RING_GAP 1.1
#define MAX_WIDTH 0.4
#define MIN_PIECE 0.8
#define MIN_LATER_PIECE 3.0
#define MIN_LENGTH 5.0

/* The line may start at a part of the label that was not read, so it is looked for further out too. */
#define N_RINGS 4

#define MAX_PIECES 3
#define N_DIRECTIONS 240
#define MAX_TURN_DEG 95

#define SAME_INK 42
#define MAX_DARK_LUMA 110
#define MIN_SATURATION 130
#define MAX_GREY_SATURATION 20

/* Round a label with a leader, this share is plain paper. */
#define MIN_PAPER_SHARE 0.5

/* A piece may be broken for this many cells, and the second share of it has something else on both sides. */
#define MAX_BREAK 3
#define MIN_THIN_SHARE 0.6

typedef struct {
  const WfThumbnail *thumbnail;
  WfRgb ink;
  double height;
} Line;

static gboolean
is_ink (const Line *self, WfPoint at)
{
  const WfRgb colour = wf_thumbnail_get_colour (self->thumbnail, at);

  /* A thin black line is grey where it slants. */
  return wf_rgb_are_within (self->ink, colour,
                            MAX (wf_rgb_get_saturation (self->ink), wf_rgb_get_saturation (colour)) <=
                                    MAX_GREY_SATURATION
                                ? 2 * SAME_INK
                                : SAME_INK);
}

static gboolean
may_be_ink (WfRgb colour, WfRgb paper)
{
  return !wf_rgb_are_within (colour, paper, 3 * SAME_INK / 2) &&
         (wf_rgb_get_luma (colour) <= MAX_DARK_LUMA || wf_rgb_get_saturation (colour) >= MIN_SATURATION);
}

/* How far the line goes straight on from @from, or 0 if it is not thin. */
static double
measure_piece (const Line *self, WfPoint from, WfPoint direction)
{
  const double step = self->thumbnail->cell_size;
  const WfPoint aside =
      wf_point_scale ((WfPoint){ -direction.y, direction.x }, MAX_WIDTH * self->height + step);
  int n_steps = 0, n_thin = 0;

  for (int i = 1; i <= n_steps + MAX_BREAK + 1 && i * step < wf_thumbnail_get_side (self->thumbnail); i++) {
    const WfPoint at = wf_point_add (from, wf_point_scale (direction, i * step));

    if (is_ink (self, at)) {
      n_steps = i;
      n_thin += !is_ink (self, wf_point_add (at, aside)) && !is_ink (self, wf_point_subtract (at, aside));
    }
  }
  return n_thin >= MIN_THIN_SHARE * n_steps ? n_steps * step : 0;
}

/* Returns the length of the longest piece that goes on from @at, roughly in @direction, and moves both along
 * it. A line has a width, so the piece may start a little to one side. */
static double
take_piece (const Line *self, WfPoint *at, WfPoint *direction, double min_length)
{
  const WfPoint from = *at, heading = *direction;
  double longest = min_length;

  for (int i = 0; i < 3 * N_DIRECTIONS; i++) {
    const int turn = i / 3;
    const WfPoint next = wf_point_rotate (heading, MAX_TURN_DEG * (2.0 * turn / N_DIRECTIONS - 1));
    const WfPoint start = wf_point_add (
        from, wf_point_scale ((WfPoint){ -next.y, next.x }, (i % 3 - 1) * 2 * self->thumbnail->cell_size));
    const double length = measure_piece (self, start, next);

    if (length > longest) {
      longest = length;
      *direction = next;
      *at = wf_point_add (start, wf_point_scale (next, length));
    }
  }
  return wf_point_distance (from, *at);
}

typedef struct {
  double gap; /* Between the label and the start of the line. */
  WfPoint end;
} Leader;

/* Follows the line through @start. The gap is infinite if it is no leader. */
static Leader
follow (const Line *self, const WfLabel *label, WfPoint start)
{
  WfPoint direction = wf_point_direction ((WfPoint){ CLAMP (start.x, label->box.x0, label->box.x1),
                                                     CLAMP (start.y, label->box.y0, label->box.y1) },
                                          start);
  Leader leader = { INFINITY, start };

  if (take_piece (self, &leader.end, &direction, MIN_PIECE * self->height) == 0)
    return leader;

  const double behind = measure_piece (self, start, wf_point_scale (direction, -1));
  const double gap = wf_box_distance (label->box, wf_point_add (start, wf_point_scale (direction, -behind)));

  for (int piece = 1; piece < MAX_PIECES; piece++)
    take_piece (self, &leader.end, &direction, MIN_LATER_PIECE * self->height);

  /* A line that goes on the other way only passes the label. */
  if (behind <= 2 * RING_GAP * self->height &&
      wf_point_distance (start, leader.end) >= MIN_LENGTH * self->height)
    leader.gap = gap;
  return leader;
}

static WfPoint
get_on_ring (WfBox ring, double share)
{
  WfPoint corners[4];
  const int side = (int) (4 * share);

  wf_box_get_corners (ring, corners);
  return wf_point_lerp (corners[side], corners[(side + 1) % 4], 4 * share - side);
}

/* Of @at and its neighbours, the least like the paper. The blurred edge of a line has another colour than the
 * line. */
static WfPoint
find_strongest (const WfThumbnail *thumbnail, WfPoint at, WfRgb paper)
{
  WfPoint best = at;

  for (int i = 0; i < 4; i++) {
    const WfPoint next = wf_point_add (at, wf_point_rotate ((WfPoint){ thumbnail->cell_size, 0 }, 90.0 * i));

    if (wf_rgb_distance_squared (wf_thumbnail_get_colour (thumbnail, next), paper) >
        wf_rgb_distance_squared (wf_thumbnail_get_colour (thumbnail, best), paper))
      best = next;
  }
  return best;
}

/* Appends to @leaders those that cross @ring. FALSE if that is not on plain paper. */
static gboolean
list_leaders (const WfThumbnail *thumbnail, const WfLabel *label, WfBox ring, GArray *leaders)
{
  const int n = 4 * (int) (MAX (ring.x1 - ring.x0, ring.y1 - ring.y0) / thumbnail->cell_size + 1);
  WfPoint last = { INFINITY, INFINITY };
  WfRgb paper;
  int n_paper = 0;

  if (wf_band_list_colours (thumbnail, label->at, (ring.x1 - ring.x0) / 4, 0, &paper, 1) == 0)
    return FALSE;
  for (int i = 0; i < n; i++)
    n_paper += wf_rgb_are_within (
        paper, wf_thumbnail_get_colour (thumbnail, get_on_ring (ring, (double) i / n)), 2 * WF_SAME_COLOUR);
  for (int i = 0; i < n && n_paper >= MIN_PAPER_SHARE * n; i++) {
    const WfPoint start = find_strongest (thumbnail, get_on_ring (ring, (double) i / n), paper);
    const Line line = { thumbnail, wf_thumbnail_get_colour (thumbnail, start), label->height };

    if (!may_be_ink (line.ink, paper) || wf_point_distance (start, last) <= label->height / 4)
      continue;

    const Leader leader = follow (&line, label, start);

    last = start;
    if (isfinite (leader.gap))
      g_array_append_val (leaders, leader);
  }
  return n_paper >= MIN_PAPER_SHARE * n;
}

void
wf_leader_follow (const WfThumbnail *thumbnail, WfLabel *label)
{
  g_autoptr (GArray) leaders = WF_ARRAY_NEW (Leader);

  for (int i = 1; i <= N_RINGS && leaders->len == 0; i++) {
    if (!list_leaders (thumbnail, label, wf_box_grow (label->box, i * RING_GAP * label->height), leaders))
      return;
  }
  g_array_sort (leaders, wf_number_compare);

  const Leader *nearest = WF_ARRAY_DATA (Leader, leaders);

  /* Two lines that start as near as each other are the corner of something. */
  WF_ARRAY_FOREACH (const Leader, other, leaders) {
    if (other->gap < nearest->gap + label->height / 2 &&
        wf_point_distance (other->end, nearest->end) > 2 * label->height)
      return;
  }
  if (leaders->len > 0) {
    label->pointer = WF_LABEL_LEADER;
    label->spot = nearest->end;
  }
}
