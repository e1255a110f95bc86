#include "check/problems.h"
#include "support/wf-test-venue.h"

#define LINE "0,0 10,0 20,0 30,0"
#define TEE(y) "0,0 20,0 10,10 10," #y
#define CROSS "0,0 20,0 10,10 10,-10"
#define BROKEN_RING "20,0 0,0 25,50 50,50 50,0 30,0"
#define RING_LINKS "1-2 2-3 3-4 4-5 5-6"
#define UNITS "'floors': [{'id': '0'}]"

/* Each place is at its node of LINE. */
#define A PLACE ("a", 0, 0, "1")
#define B PLACE ("b", 10, 0, "2")
#define C PLACE ("c", 20, 0, "3")
#define D PLACE ("d", 30, 0, "4")
#define FOUR METRES PLACES (A "," B "," C "," D)

#define NAMED(id, name) "{'id': '" id "', 'x': 0, 'y': 0, 'access': [1], 'name': " name "}"

#define LIFT "'kind':'lift'"
#define STAIRS "'kind':'stairs'"
#define STAFF "'tags':['staff']"
#define AVOID_STAFF ", 'avoid': ['staff']"

#define DOOR(id, category, node) \
  "{'id': '" id "', 'name': '" id "', 'category': '" category "', 'x': 10, 'y': 0, 'access': [" #node "]}"
#define STAFF_ROOM                                                                                    \
  METRES PLACES (A "," B "," C ",{'id': 'd', 'name': 'd', 'x': 30, 'y': 0, 'access': [4]," STAFF "}") \
      AVOID_STAFF
#define GATE DOOR ("gate", "entrance", 1)

#define AREA(keys) ", 'areas': [{'id': 'hall', 'outline': [[10,-9], [20,-9], [20,9], [10,9]], " keys "}]"

typedef struct {
  const char *name;
  const char *nodes, *links, *more; /* As for wf_test_sketch(). A third number puts a node on that floor. */
  const char *keys;
  const char *message; /* Nullable; of the first problem. */
} Case;

/* Nodes 1 and 2 are on floor 0, 3 and 4 on floor 1, and 5 and 6 on floor 2. */
#define TWO_STOREYS "0,0 20,0 0,0,1 20,0,1"
#define THREE_STOREYS TWO_STOREYS " 0,0,2 20,0,2"
#define FLOORS(upper) \
  "'floors': [{'id': '0', 'name': 'Ground', 'scale': 1}, {'id': '1', 'level': 1" upper "}]"
#define TWO_FLOORS FLOORS (", 'scale': 1")
#define THREE_FLOORS FLOORS (", 'scale': 1}, {'id': '2', 'level': 2, 'scale': 1")
#define UPSTAIRS(id, floor, node) \
  "{'id': '" id "', 'name': '" id "', 'floor': '" #floor "', 'x': 0, 'y': 0, 'access': [" #node "]}"
#define WARDS PLACES (A "," UPSTAIRS ("u", 1, 3) "," UPSTAIRS ("v", 1, 4))

static const Case cases[] = {
  { "area-joins", LINE, "1-2 3-4",
    FOUR AREA ("'access': [2, 3], 'holes': [[[14,-3], [16,-3], [16,3], [14,3]]]"), "" },
  { "lines-in-an-area-are-no-crossings", "10,-5 20,5 10,5 20,-5", "1-2",
    METRES AREA ("'access': [1, 2, 3, 4]"), "" },
  { "area-not-joined", LINE, "1-2 2-3 3-4", FOUR AREA ("'access': []"), "area-not-joined:hall",
    "No path leads to an open area, near “b”" },
  { "area-divided", LINE, "1-2 2-3 3-4",
    FOUR AREA ("'access': [2, 3], 'holes': [[[14,-9], [16,-9], [16,9], [14,9]]]"),
    "area-divided:hall area-bypassed:hall" },
  { "area-bypassed", LINE, "1-2 2-3 3-4", FOUR AREA ("'access': [2, 3], 'tags': ['works']"),
    "area-bypassed:hall" },
  { "area-and-path-closed-alike", LINE, "1-2 2-3{'tags':['works']} 3-4",
    FOUR AREA ("'access': [2, 3], 'tags': ['works']"), "" },
  { "empty", "", "", METRES, "" },
  { "sound", LINE, "1-2 2-3 3-4", FOUR, "" },

  { "no-access/raised", LINE, "1-2 2-3 3-4", METRES PLACES (PLACE ("a", 0, 0, "")), "no-access:a",
    "“a” is not tied to any path" },
  { "no-access/no-nodes", "", "", METRES PLACES (PLACE ("a", 0, 0, "")), "no-access:a" },

  { "cut-off/one-problem", LINE, "1-2 3-4", FOUR, "cut-off:c",
    "There are separate networks: “c” and “d” are cut off from the main one" },
  { "cut-off/most-places-lead", LINE " 10,9", "1-2 2-5 3-4", METRES PLACES (A "," C "," D), "cut-off:a" },
  { "cut-off/opposed-one-ways", LINE, "1-2 2>3 4>3", METRES PLACES (A "," B "," D), "cut-off:d",
    "One-way links cut “d” off from the main network" },
  { "cut-off/not-by-tags", LINE, "1-2 2-3{" STAFF "} 3-4", FOUR AVOID_STAFF, "starts-unknown:2",
    "Only closed paths join “c” and “d” to the rest, and nothing says which side is public" },
  { "cut-off/not-with-a-second-door", LINE, "1-2 3-4", METRES PLACES (A "," PLACE ("c", 20, 0, "3, 2")), "" },

  { "no-way-out/raised", LINE, "1-2 2>3 3>4", FOUR, "no-way-out:c",
    "One-way links lead to “c” and “d”, but not back" },
  { "no-way-in/raised", LINE, "1-2 3>2 4>3", FOUR, "no-way-in:c" },
  { "one-way/ring", "0,0 10,0 20,0 30,5", "1>2 2>3 3>4 4>1", FOUR, "" },
  { "one-way/in-at-one-door-out-at-another", "0,0 10,0 20,0 20,5", "1-2 2>3 4>2",
    METRES PLACES (A "," B "," PLACE ("ride", 20, 0, "3, 4")), "" },

  { "doors/only-out", "0,0 10,0 20,0 20,9", "1-2 2>3 2>4",
    METRES PLACES (A "," B "," DOOR ("x", "exit", 3) "," DOOR ("y", "Entrance", 4)), "" },
  { "doors/only-in", LINE, "1>2 2-3 3-4", METRES PLACES (GATE "," B "," C), "" },
  { "doors/an-exit-must-be-reached", LINE, "1>2 2-3 3-4", METRES PLACES (DOOR ("x", "exit", 1) "," B "," C),
    "no-way-in:x" },
  { "doors/steps-on-the-way-out", "0,0 10,0 20,0 20,9", "1-2 2>3{" STAIRS "} 2>4",
    METRES PLACES (GATE "," B "," DOOR ("x", "exit", 3) "," DOOR ("y", "exit", 4)), "no-step-free-route:x" },

  { "closed-off/raised", LINE, "1-2 2-3{'tags':['STAFF']} 3-4", METRES PLACES (GATE "," C "," D) AVOID_STAFF,
    "closed-off:c,2", "Visitors cannot reach “c” and “d”: only closed paths lead there" },
  { "closed-off/a-mark-covers-no-newcomer", LINE, "1-2 2-3{" STAFF "} 3-4",
    METRES PLACES (GATE "," C "," D) AVOID_STAFF ", 'intended': ['closed-off:c,1']", "closed-off:c,2" },
  { "closed-off/no-way-back", LINE, "1-2 2>3 3-4 3>2{" STAFF "}",
    METRES PLACES (GATE "," B "," D) AVOID_STAFF, "closed-off:d,1",
    "Visitors can reach “d”, but only closed paths lead back" },
  { "closed-off/not-with-a-way-round", "0,0 10,0 20,5 30,0", "1-2 2-3{" STAFF "} 3-4 4-2",
    METRES PLACES (GATE "," C "," D) AVOID_STAFF, "" },
  { "tied-to-closed/raised", LINE, "1-2 2-3{" STAFF "} 3-4{" STAFF "}",
    METRES PLACES (GATE "," C) AVOID_STAFF, "tied-to-closed:c",
    "“c” is open, but is tied only to a closed path" },

  { "island/raised", "0,0 10,0 20,0 30,0 40,0", "1-2 3-4 4-5", METRES PLACES (A), "island:3",
    "An island of 3 nodes is not joined to the other paths, near “a”" },
  { "island/stray-node", LINE, "1-2 2-3", METRES, "island:4", "A node is not linked to anything" },
  { "island/not-behind-a-one-way", LINE, "1-2 2>3 3-4", METRES, "" },

  { "near-miss/raised", TEE (0.6), "1-2 1-3 3-4", METRES, "near-miss:4",
    "A path stops 0.6 m short of another" },
  { "near-miss/too-far", TEE (1.2), "1-2 1-3 3-4", METRES, "" },
  { "near-miss/by-scale", TEE (1.2), "1-2 1-3 3-4", "'floors': [{'id': '0', 'scale': 0.5}]", "near-miss:4" },
  { "near-miss/by-typical-link", "0,0 2000,0 1000,1000 1000,60", "1-2 1-3 3-4",
    UNITS ", 'intended': ['floor-not-calibrated:0']", "near-miss:4 (floor-not-calibrated:0)",
    "A path stops 60 units short of another" },
  { "near-miss/explains-island", TEE (0.6), "1-2 3-4", METRES, "near-miss:4" },
  { "near-miss/explains-a-row-of-islands", "0,0 10,0 10.5,0 20,0 20.5,0 30,0", "1-2 3-4 5-6", METRES,
    "near-miss:2 near-miss:4" },
  { "near-miss/facing-ends", "0,0 10,0 10.5,0 20,0", "1-2 3-4", METRES, "near-miss:2" },
  { "near-miss/not-a-short-spur", "0,0 10,0 20,0 10,0.4", "1-2 2-3 2-4", METRES, "" },
  { "near-miss/not-a-fine-curve", "0,0 0.2,0 0.4,0.1 0.6,0.3 9,9", "1-2 2-3 3-4 4-5", METRES, "" },
  { "near-miss/not-beside-an-escalator", TEE (0.6), "1-2{'kind':'escalator'} 1-3 3-4", METRES, "" },
  { "near-miss/landing", "0,0 20,0 0,0,1 20,0,1 10,0.5,1", "1-2 3-4 1-3{" LIFT "} 2-5{" LIFT "}", TWO_FLOORS,
    "near-miss:5", "A path stops 0.5 m short of another, on floor “1”" },

  { "gap/raised", BROKEN_RING, RING_LINKS, METRES, "gap:1",
    "A gap of 10 m in a path sends routes a long way round" },
  { "gap/lost-corner", "7,0 50,0 50,50 0,50 0,7", "1-2 2-3 3-4 4-5", METRES, "gap:1" },
  { "gap/not-with-a-short-way-round", "20,0 15,0 15,5 35,5 35,0 30,0", RING_LINKS, METRES, "" },
  { "gap/not-in-an-imported-map", BROKEN_RING, RING_LINKS, METRES ", 'origin': {'lat': 1, 'lon': 2}", "" },
  { "gap/not-side-by-side", "0,0 0,50 10,50 10,0", "1-2 2-3 3-4", METRES, "" },
  { "gap/not-at-a-door", BROKEN_RING, RING_LINKS, METRES PLACES (PLACE ("a", 30, 0, "6")), "" },
  { "gap/not-across-a-path", BROKEN_RING " 25,-9", RING_LINKS " 3-7", METRES, "" },

  { "crossing/raised", CROSS, "1-2 3-4 1-3", METRES, "crossing:1,2", "Two paths cross with no junction" },
  { "crossing/explains-island", CROSS, "1-2 3-4", METRES, "crossing:1,2" },
  { "crossing/overshoot", TEE (-0.5), "1-2 3-4", METRES, "crossing:1,2" },
  { "crossing/at-a-bend", CROSS " 10,0", "1-2 3-5 5-4", METRES, "crossing:1,2" },
  { "crossing/not-at-a-junction", CROSS " 10,0", "1-5 5-2 3-5 5-4", METRES, "" },
  { "crossing/not-on-two-floors", "0,0 20,0 10,10,1 10,-10,1", "1-2 3-4 1-3{" STAIRS "}", TWO_FLOORS, "" },

  { "duplicate-node/raised", CROSS " 10,0 10.02,0", "1-5 5-2 3-6 6-4", METRES, "duplicate-node:5",
    "2 nodes lie on one spot" },
  { "duplicate-node/dead-ends", "0,0 10,0 10,0 20,0", "1-2 3-4", METRES, "duplicate-node:2" },
  { "duplicate-node/apart", "0,0 10,0 10.1,0 20,0", "1-2 2-3 3-4", METRES, "" },
  { "duplicate-node/not-a-gate", "0,0 10,0 10,0 20,0", "1-2 2-3{'seconds':5} 3-4", METRES, "" },

  { "duplicate-link/raised", "0,0 10,0", "1-2 2-1 1-2", METRES, "duplicate-link:1",
    "3 identical links join the same nodes" },
  { "duplicate-link/one-ways", "0,0 10,0", "1>2 1>2", METRES, "duplicate-link:1" },
  { "duplicate-link/crosses-once", CROSS, "1-2 1-2 3-4", METRES, "crossing:1,3 duplicate-link:1" },
  { "duplicate-link/tags-in-any-case", "0,0 10,0", "1-2{'tags':['Été']} 1-2{'tags':['éTÉ']}", METRES,
    "duplicate-link:1" },
  { "duplicate-link/not-opposed", "0,0 10,0", "1>2 2>1", METRES, "" },
  { "duplicate-link/not-ramp-and-stairs", "0,0 10,0", "1-2{'kind':'ramp'} 1-2{" STAIRS "}", METRES, "" },

  { "duplicate-name/raised", "0,0", "",
    METRES PLACES ("{'id': 'a', 'name': 'Café', 'x': 0, 'y': 0, 'access': [1]},"
                   "{'id': 'b', 'name': 'CAFE', 'x': 0, 'y': 0, 'access': [1]}"),
    "duplicate-name:cafe", "2 places are called “Café”" },
  { "duplicate-name/not-facilities", "0,0", "",
    METRES PLACES (
        NAMED ("a", "'Toilets'") "," NAMED ("b", "'Toilets'") "," NAMED ("c", "'Gate', 'category': 'entrance'") "," NAMED (
            "d",
            "'Gate', 'category': 'entrance'") "," NAMED ("e",
                                                         "'Shop', 'category': 'shop'") "," NAMED ("f",
                                                                                                  "'Shop', 'category': 'shop'")),
    "" },
  { "duplicate-name/not-the-nameless", "0,0", "",
    METRES PLACES ("{'id': 'a', 'name': '', 'x': 0, 'y': 0, 'access': [1]},"
                   "{'id': 'b', 'name': '', 'x': 0, 'y': 0, 'access': [1]}"),
    "" },

  { "far-from-access/raised", "0,0", "", METRES PLACES (PLACE ("a", 0, 31, "1")), "far-from-access:a",
    "“a” is 31 m from where it is tied to a path" },
  { "far-from-access/near", "0,0", "", METRES PLACES (PLACE ("a", 0, 29, "1")), "" },
  { "far-from-access/one-near-door", "0,0 90,0", "1-2", METRES PLACES (PLACE ("a", 0, 0, "2, 1")), "" },
  { "far-from-access/other-floor", TWO_STOREYS, "1-2 3-4 1-3{'kind':'ramp'}",
    TWO_FLOORS PLACES (UPSTAIRS ("u", 1, 1)), "far-from-access:u",
    "“u” is on floor “1”, but is only tied to another floor" },

  { "floor-not-calibrated/raised", "0,0 10,0", "1-2", UNITS, "floor-not-calibrated:0" },

  { "floor-not-joined/no-islands", TWO_STOREYS, "1-2", TWO_FLOORS, "floor-not-joined:1",
    "Floor “1” is not joined to any other floor" },
  { "floor-not-joined/with-places", TWO_STOREYS, "1-2 3-4", TWO_FLOORS WARDS,
    "cut-off:a floor-not-joined:0" },
  { "floor-not-joined/together", THREE_STOREYS, "1-2 3-4 5-6 3-5{" STAIRS "}", THREE_FLOORS PLACES (A),
    "floor-not-joined:1", "Floor “1” and 1 other are not joined to floor “Ground”" },
  { "floor-not-joined/joined", TWO_STOREYS, "1-2 3-4 1-3{" STAIRS "}", TWO_FLOORS, "" },

  { "floor-not-aligned/raised", TWO_STOREYS, "1-2 3-4 2-3 1-4{'kind':'travelator'}", TWO_FLOORS,
    "floor-not-aligned:3",
    "The walk between floors “Ground” and “1” has no true length, as they are not aligned" },
  { "floor-not-aligned/uncalibrated", TWO_STOREYS, "1-2 3-4 2-3", FLOORS (", 'offset': [30, 0]"),
    "floor-not-calibrated:1 floor-not-aligned:3" },
  { "floor-not-aligned/far-apart", TWO_STOREYS, "1-2 3-4 2-3", FLOORS (", 'scale': 1, 'offset': [900, 0]"),
    "floor-not-aligned:3" },
  { "floor-not-aligned/aligned", TWO_STOREYS, "1-2 3-4 2-3", FLOORS (", 'scale': 1, 'offset': [30, 0]"), "" },
  { "floor-not-aligned/fixed-length", TWO_STOREYS, "1-2 3-4 2-3{'length':12}", TWO_FLOORS, "" },
  { "floor-not-aligned/stairs", TWO_STOREYS, "1-2 3-4 2-3{" STAIRS "}", TWO_FLOORS, "" },
  { "floor-not-aligned/leaning-lift", "0,0 20,0 8,0,1 28,0,1", "1-2 3-4 1-3{" LIFT "}", TWO_FLOORS,
    "floor-not-aligned:3",
    "A lift’s landings on floors “Ground” and “1” are 8 m apart, so the floors may not be aligned" },
  { "floor-not-aligned/once-for-a-floor", TWO_STOREYS " 8,0,2 28,0,2",
    "1-2 3-4 5-6 1-3{" LIFT "} 1-5{" LIFT "} 3-5{" LIFT "}", THREE_FLOORS, "floor-not-aligned:5" },
  { "floor-not-aligned/upright-once-aligned", "0,0 20,0 8,0,1 28,0,1", "1-2 3-4 1-3{" LIFT "}",
    FLOORS (", 'scale': 1, 'offset': [-8, 0]"), "" },
  { "floor-not-aligned/not-an-imported-lift", "0,0 20,0 8,0,1 28,0,1", "1-2 3-4 1-3{" LIFT "}",
    TWO_FLOORS ", 'origin': {'lat': 1, 'lon': 2}", "" },
  { "floor-not-aligned/long-stairs", "0,0 20,0 40,0,1 60,0,1", "1-2 3-4 1-3{" STAIRS "}", TWO_FLOORS,
    "floor-not-aligned:3" },
  { "floor-not-aligned/one-plan", TWO_STOREYS, "1-2 3-4 2-3 1-3{" LIFT "}", TWO_FLOORS, "" },
  { "floor-not-aligned/on-the-earth", TWO_STOREYS, "1-2 3-4 2-3",
    TWO_FLOORS ", 'origin': {'lat': 1, 'lon': 2}", "" },

  { "floor-not-calibrated/name-says-floor", "", "", "'floors': [{'id': '0', 'name': 'Floor 2'}]",
    "floor-not-calibrated:0", "“Floor 2” is not calibrated, so it has no distances or times" },
  { "cut-off/gives-the-floor", TWO_STOREYS, "1-2 1-3{'kind':'ramp'}", TWO_FLOORS WARDS, "cut-off:v",
    "There are separate networks: “v” on floor “1” is cut off from the main one" },

  { "no-step-free-route/raised", TWO_STOREYS, "1-2 3-4 1-3{" STAIRS "}", TWO_FLOORS WARDS,
    "no-step-free-route:u", "There is no step-free route to “u” and “v”" },
  { "no-step-free-route/before-minor-warnings", LINE " 90,90", "1-2 2-3 3-4{" STAIRS "}", FOUR,
    "no-step-free-route:d island:5" },
  { "no-step-free-route/ramp", TWO_STOREYS, "1-2 3-4 1-3{" STAIRS "} 2-4{'kind':'ramp'}", TWO_FLOORS WARDS,
    "" },
  { "no-step-free-route/back", LINE, "1-2 2-3 3>4 3-4{" STAIRS "}", FOUR, "no-step-free-route:d",
    "There is no step-free route back from “d”" },
  { "no-step-free-route/from-the-entrance", LINE, "1-2 2-3 3-4{" STAIRS "}",
    METRES PLACES (A "," B "," C
                     ", {'id': 'e', 'name': 'e', 'category': 'entrance', 'x': 30, 'y': 0, 'access': [4]}"),
    "no-step-free-route:a" },
  { "no-step-free-route/goods-lift", TWO_STOREYS, "1-2 3-4 1-3{" STAIRS "} 2-4{" LIFT "," STAFF "}",
    TWO_FLOORS WARDS AVOID_STAFF, "no-step-free-route:u" },
  { "no-step-free-route/staff-steps", LINE, "1-2 2-3 3-4{" STAIRS "," STAFF "}", STAFF_ROOM,
    "no-step-free-route:d" },
  { "no-step-free-route/one-cause-for-staff-and-visitors", LINE, "1-2 2-3{" STAIRS "} 3-4{" STAFF "}",
    STAFF_ROOM, "no-step-free-route:c", "There is no step-free route to “c” and “d”" },
  { "no-step-free-route/not-a-staff-room", LINE, "1-2 2-3 2-3{" STAIRS "} 3-4{" STAFF "}", STAFF_ROOM, "" },
  { "no-step-free-route/not-if-declared", LINE, "1-2 2-3 3-4{" STAIRS "}",
    METRES PLACES (A ", {'id': 'd', 'name': 'd', 'step_free': false, 'x': 30, 'y': 0, 'access': [4]}"), "" },

  { "single-lift/raised", THREE_STOREYS,
    "1-2 3-4 5-6 1-3{" LIFT ",'name':'A'} 3-5{" LIFT "} 1-5{" LIFT "} 2-4{" STAIRS "}", THREE_FLOORS WARDS,
    "single-lift:4", "The step-free route to “u” and “v” depends on one lift, “A”" },
  { "single-lift/unnamed", TWO_STOREYS, "1-2 3-4 1-3{" LIFT "}", TWO_FLOORS WARDS, "single-lift:3",
    "The step-free route to “u” and “v” depends on one lift, near “a”, which joins floors “Ground” and “1”" },
  { "single-lift/in-series", THREE_STOREYS, "1-2 3-4 5-6 1-3{" LIFT "} 4-6{" LIFT "}",
    THREE_FLOORS PLACES (A "," UPSTAIRS ("w", 2, 5)), "single-lift:4 single-lift:5" },
  { "single-lift/other-is-for-staff", TWO_STOREYS, "1-2 3-4 1-3{" LIFT "} 2-4{" LIFT "," STAFF "}",
    TWO_FLOORS WARDS AVOID_STAFF, "single-lift:3" },
  { "single-lift/other-only-goes-down", THREE_STOREYS,
    "1-2 3-4 5-6 1-5{" LIFT "} 2-4{" LIFT "} 6>4{" LIFT "} 4>2{" LIFT "}",
    THREE_FLOORS PLACES (A "," UPSTAIRS ("w", 2, 5)), "single-lift:4" },
  { "single-lift/one-up-and-one-down", TWO_STOREYS, "1-2 3-4 1>3{" LIFT "} 4>2{" LIFT "}", TWO_FLOORS WARDS,
    "single-lift:3 single-lift:4" },
  { "single-lift/skips-a-closed-floor", THREE_STOREYS " 20,2,1",
    "1-2 3-4 5-6 1-5{" LIFT "} 2-4{" LIFT "} 4-7{" LIFT "," STAFF "} 7-6{" LIFT "}",
    THREE_FLOORS PLACES (A "," UPSTAIRS ("w", 2, 5)) AVOID_STAFF, "single-lift:4" },
  { "single-lift/two-lifts", TWO_STOREYS, "1-2 3-4 1-3{" LIFT "} 2-4{" LIFT "}", TWO_FLOORS WARDS, "" },
  { "single-lift/no-places-above", TWO_STOREYS, "1-2 3-4 1-3{" LIFT "}", TWO_FLOORS PLACES (A), "" },
};

static WfVenue *
sketch (const Case *self)
{
  g_autoptr (GRegex) third = g_regex_new ("(,[^ ,]+),(\\d)", 0, 0, NULL);
  g_autofree char *nodes = g_regex_replace (third, self->nodes, -1, 0, "\\1,'floor':'\\2'", 0, NULL);

  return wf_test_sketch (nodes, self->links, self->more);
}

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (WfVenue) venue = sketch (self);
  g_autoptr (GPtrArray) problems = check (venue);

  assert_keys (venue, self->keys);
  if (self->message != NULL)
    g_assert_cmpstr (((const WfProblem *) problems->pdata[0])->message, ==, self->message);
}

static void
test_where_to_look (void)
{
  g_autoptr (WfVenue) venue = sketch (&(Case){ .nodes = TWO_STOREYS " 10,9,1 10,0.5,1",
                                               .links = "1-2 3-4 1-3{" LIFT "} 3-5 5-6",
                                               .more = TWO_FLOORS });
  g_autoptr (GPtrArray) problems = wf_check (venue, WF_UNITS_IMPERIAL, NULL, NULL);
  const WfProblem *problem = find_problem (problems, "near-miss:6");
  const WfBox gap = { 10, 0, 10, 0.5 };

  g_assert_cmpstr (problem->message, ==, "A path stops 1.6 ft short of another, on floor “1”");
  g_assert_cmpint (problem->floor, ==, wf_test_find (venue, WF_ITEM_FLOOR, "1"));
  g_assert_cmpmem (&problem->box, sizeof gap, &gap, sizeof gap);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/codes/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/codes/where-to-look", test_where_to_look);
  return g_test_run ();
}
