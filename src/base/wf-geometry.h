#pragma once

/* Points, boxes, segments and polylines in the plane. The x axis points right and the y axis down. */

#include <glib.h>
#include <math.h>

typedef struct {
  double x, y;
} WfPoint;

/* Empty when x0 > x1. */
typedef struct {
  double x0, y0, x1, y1;
} WfBox;

#define WF_BOX_EMPTY ((WfBox){ INFINITY, INFINITY, -INFINITY, -INFINITY })
#define WF_BOX_ALL ((WfBox){ -INFINITY, -INFINITY, INFINITY, INFINITY })
#define WF_DEGREE (G_PI / 180)

static inline WfPoint
wf_point_add (WfPoint a, WfPoint b)
{
  return (WfPoint){ a.x + b.x, a.y + b.y };
}

static inline WfPoint
wf_point_subtract (WfPoint a, WfPoint b)
{
  return (WfPoint){ a.x - b.x, a.y - b.y };
}

static inline WfPoint
wf_point_scale (WfPoint a, double factor)
{
  return (WfPoint){ a.x * factor, a.y * factor };
}

static inline double
wf_point_dot (WfPoint a, WfPoint b)
{
  return a.x * b.x + a.y * b.y;
}

/* Above 0 if @b is clockwise from @a. */
static inline double
wf_point_cross (WfPoint a, WfPoint b)
{
  return a.x * b.y - a.y * b.x;
}

static inline WfPoint
wf_point_lerp (WfPoint a, WfPoint b, double t)
{
  return (WfPoint){ a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t };
}

static inline double
wf_point_distance (WfPoint a, WfPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline double
wf_point_length (WfPoint vector)
{
  return sqrt (wf_point_dot (vector, vector));
}

/* A unit vector; 0,0 where the two are one point. */
static inline WfPoint
wf_point_direction (WfPoint from, WfPoint to)
{
  const double length = wf_point_distance (from, to);

  return wf_point_scale (wf_point_subtract (to, from), length > 0 ? 1 / length : 0);
}

static inline gboolean
wf_point_equal (WfPoint a, WfPoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* Radians clockwise from the x axis, since y points down. */
static inline double
wf_point_heading (WfPoint from, WfPoint to)
{
  return atan2 (to.y - from.y, to.x - from.x);
}

static inline gboolean
wf_box_is_empty (WfBox box)
{
  return box.x0 > box.x1;
}

static inline WfBox
wf_box_spanning (WfPoint a, WfPoint b)
{
  return (WfBox){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x), MAX (a.y, b.y) };
}

static inline WfBox
wf_box_union (WfBox a, WfBox b)
{
  return (WfBox){ MIN (a.x0, b.x0), MIN (a.y0, b.y0), MAX (a.x1, b.x1), MAX (a.y1, b.y1) };
}

static inline WfBox
wf_box_include (WfBox box, WfPoint point)
{
  return wf_box_union (box, wf_box_spanning (point, point));
}

static inline WfBox
wf_box_grow (WfBox box, double margin)
{
  return (WfBox){ box.x0 - margin, box.y0 - margin, box.x1 + margin, box.y1 + margin };
}

static inline WfBox
wf_box_around (WfPoint centre, double radius)
{
  return wf_box_grow (wf_box_spanning (centre, centre), radius);
}

/* 0 for an empty box. */
static inline double
wf_box_diagonal (WfBox box)
{
  return wf_box_is_empty (box) ? 0 : hypot (box.x1 - box.x0, box.y1 - box.y0);
}

static inline WfPoint
wf_box_centre (WfBox box)
{
  return (WfPoint){ (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2 };
}

/* Clockwise from the top left. */
static inline void
wf_box_get_corners (WfBox box, WfPoint corners[4])
{
  for (int i = 0; i < 4; i++)
    corners[i] = (WfPoint){ i == 1 || i == 2 ? box.x1 : box.x0, i >= 2 ? box.y1 : box.y0 };
}

static inline gboolean
wf_box_contains (WfBox box, WfPoint point)
{
  return point.x >= box.x0 && point.x <= box.x1 && point.y >= box.y0 && point.y <= box.y1;
}

static inline gboolean
wf_box_encloses (WfBox outer, WfBox inner)
{
  return inner.x0 >= outer.x0 && inner.x1 <= outer.x1 && inner.y0 >= outer.y0 && inner.y1 <= outer.y1;
}

static inline gboolean
wf_box_overlaps (WfBox a, WfBox b)
{
  return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

/* Clockwise about the origin. */
WfPoint wf_point_rotate (WfPoint point, double degrees);

/* Rounds to 0.01, as for every position that the editor makes. */
WfPoint wf_point_round (WfPoint point);

/* 0 for a point inside. */
double wf_box_distance (WfBox box, WfPoint point);

/* How far along the segment, from 0 to 1, its nearest point to @point lies. */
double wf_segment_project (WfPoint a, WfPoint b, WfPoint point);
WfPoint wf_segment_nearest (WfPoint a, WfPoint b, WfPoint point);
double wf_segment_distance (WfPoint a, WfPoint b, WfPoint point);

/* Whether ab and cd share one point; parallel segments never do. */
gboolean wf_segment_cross (WfPoint a, WfPoint b, WfPoint c, WfPoint d, WfPoint *crossing);

/* Shortens the segment to its part inside @box; FALSE when there is none. */
gboolean wf_segment_clip (WfPoint *a, WfPoint *b, WfBox box);

double wf_polyline_measure (const WfPoint *points, guint n_points);

/* Douglas-Peucker: sets @keep for both ends and the points needed to stay within @tolerance. */
void wf_polyline_simplify (const WfPoint *points, guint n_points, double tolerance, gboolean *keep);
