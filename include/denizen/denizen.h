/* Denizen for C99, and for every language that can call C. Link denizen::c.
 *
 * denizen_world_advance is World::advance, and so on: the C++ headers say what each call does, and
 * docs/c.md has the conventions at length.
 *
 * - A call returns DENIZEN_OK or an error code. One that fails changes nothing.
 * - A call fails with DENIZEN_ERROR_NOT_FOUND if its `floor` argument does not exist, and so does a
 *   `find_` call for an id that nothing has.
 * - Text is UTF-8 and ends in a NUL. The library copies what it is given.
 * - No pointer may be null unless its comment says "optional", or it is an array of no elements.
 * - A struct that begins with `struct_size` may grow in later versions. Set that field to the
 *   struct's sizeof, or let its `_init` call do so. A field that is added means nothing while
 *   it is zero. The other structs never change.
 * - `out, capacity, count` copies at most `capacity` elements and says how many there are in all.
 *   Where they have a `struct_size`, the first one's is the stride. So it is in an array that a
 *   struct points to, whichever side made it.
 * - Enumerations may gain values, so ignore those that you do not know. */
#ifndef DENIZEN_H
#define DENIZEN_H

#include <denizen/export.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors */

typedef int32_t denizen_error_code;
enum {
  DENIZEN_OK = 0,
  DENIZEN_ERROR_INVALID = 1,
  DENIZEN_ERROR_NOT_FOUND = 2,
  DENIZEN_ERROR_NO_FIT = 3,
  DENIZEN_ERROR_LIMIT = 4,
  DENIZEN_ERROR_IO = 5,
  DENIZEN_ERROR_MISMATCH = 6,
  /* After one of these two, a handle that the call could change is fit only to be destroyed. */
  DENIZEN_ERROR_MEMORY = 100,
  DENIZEN_ERROR_INTERNAL = 101
};

/* The message of the last call that failed on this thread. It is never null, and lasts until the
 * next failure there. */
DENIZEN_API const char* denizen_error_message(void);
/* A JSON Pointer to the offending value in that call, such as "/floors/0/id", or empty. */
DENIZEN_API const char* denizen_error_pointer(void);

/* The library's version, such as "1.2.3". */
DENIZEN_API const char* denizen_version(void);

/* ---- Values */

typedef int32_t denizen_bool;
typedef int64_t denizen_time;     /* Microseconds of game time. */
typedef uint32_t denizen_glyph;   /* A Unicode code point. */
typedef uint32_t denizen_body_id; /* 0 is none. */
typedef uint32_t denizen_pack_id; /* 0 is none. */

#define DENIZEN_UNLIMITED HUGE_VAL /* Infinity, for a range, a radius or a cost. */
#define DENIZEN_UNSET NAN          /* For a number that is to take its default. */
#define DENIZEN_NO_WAY (-1)
#define DENIZEN_NEAREST_WAY (-2)

DENIZEN_API denizen_time denizen_seconds(double s);
DENIZEN_API double denizen_to_seconds(denizen_time time);

typedef struct denizen_point {
  int32_t x, y;
} denizen_point;

typedef struct denizen_place {
  int32_t floor, x, y;
} denizen_place;

typedef struct denizen_size {
  int32_t w, h;
} denizen_size;

typedef struct denizen_area {
  denizen_place at;
  denizen_size size;
} denizen_area;

typedef struct denizen_position {
  double x, y, z;
} denizen_position;

typedef struct denizen_rule_value {
  const char* name;
  double value;
} denizen_rule_value;

DENIZEN_API denizen_error_code denizen_distance(denizen_area a, denizen_area b, int32_t* out);

typedef int32_t denizen_rule_type;
enum {
  DENIZEN_RULE_NUMBER = 0,
  DENIZEN_RULE_COUNT = 1,
  DENIZEN_RULE_TOGGLE = 2, /* 0 or 1. */
  DENIZEN_RULE_CHOICE = 3  /* An index into its `choices`. */
};

typedef struct denizen_rule_info {
  uint32_t struct_size;
  denizen_rule_type type;
  double min, max;
  const char* name;
  const char* unit;
  const char* summary;
  const char* const* choices;
  size_t choice_count;
} denizen_rule_info;

/* Its text and arrays stay valid until the program ends. */
DENIZEN_API denizen_error_code denizen_rule_table(denizen_rule_info* out, size_t capacity,
                                                  size_t* count);
/* Gives the default value of a rule. It fails for an unknown name. */
DENIZEN_API denizen_error_code denizen_rule_default(const char* name, double* out);

/* Bytes that the library made and the caller owns. A NUL follows them. */
typedef struct denizen_buffer denizen_buffer;
/* The bytes, which last as long as the buffer does. A null buffer gives empty text. */
DENIZEN_API const char* denizen_buffer_data(const denizen_buffer* buffer);
/* The number of bytes, without the NUL. A null buffer gives 0. */
DENIZEN_API size_t denizen_buffer_size(const denizen_buffer* buffer);
/* Every `_destroy` accepts null. */
DENIZEN_API void denizen_buffer_destroy(denizen_buffer* buffer);

/* ---- Dungeons. Start each definition with its `_init`, which sets the defaults. Null text is
 * empty text. */

typedef int32_t denizen_movement;
enum { DENIZEN_MOVEMENT_CARDINAL = 0, DENIZEN_MOVEMENT_OCTILE = 1, DENIZEN_MOVEMENT_CHEBYSHEV = 2 };

typedef int32_t denizen_way_kind;
enum {
  DENIZEN_WAY_LADDER = 0,
  DENIZEN_WAY_DUCT = 1,
  DENIZEN_WAY_VENT = 2,
  DENIZEN_WAY_SPIRAL = 3,
  DENIZEN_WAY_STAIR = 4,
  DENIZEN_WAY_LIFT = 5,
  DENIZEN_WAY_PORTAL = 6,
  DENIZEN_WAY_PIT = 7
};

typedef int32_t denizen_side;
enum {
  DENIZEN_SIDE_NORTH = 0,
  DENIZEN_SIDE_EAST = 1,
  DENIZEN_SIDE_SOUTH = 2,
  DENIZEN_SIDE_WEST = 3
};

typedef struct denizen_terrain {
  uint32_t struct_size;
  denizen_glyph glyph;
  const char* name;
  denizen_bool walkable, flyable, blocks_sight;
  denizen_glyph opens_to; /* 0 if it is not a door. */
  double cost, max_width_m, max_height_m;
  const char* user;
} denizen_terrain;

typedef struct denizen_terrain_cost {
  const char* terrain;
  double cost; /* DENIZEN_UNSET means never. */
} denizen_terrain_cost;

typedef struct denizen_step_range {
  int32_t least, most;
} denizen_step_range;

typedef struct denizen_layer_weight {
  const char* layer;
  denizen_bool has_weight;
  uint32_t reserved;
  double weight;
} denizen_layer_weight;

typedef int32_t denizen_stance;
enum { DENIZEN_STANCE_AGGRESSIVE = 0, DENIZEN_STANCE_DEFENSIVE = 1, DENIZEN_STANCE_PASSIVE = 2 };
DENIZEN_API const char* denizen_name_of_stance(denizen_stance value);

typedef struct denizen_traits {
  uint32_t struct_size;
  denizen_bool has_heel;
  int32_t heel;
  denizen_bool has_keep_range;
  denizen_step_range keep_range;
  double fov_deg, dark_sight_m, notice_s, hearing, leash_m, patrol_wait_s;
  const char* faction;
  const denizen_layer_weight* avoids;
  size_t avoid_count;
  const denizen_layer_weight* seeks;
  size_t seek_count;
  denizen_bool has_stance;
  denizen_stance stance;
} denizen_traits;

typedef struct denizen_faction {
  uint32_t struct_size;
  uint32_t reserved;
  const char* id;
  const char* const* hunts; /* Null means the party. */
  size_t hunt_count;
  const char* const* flees;
  size_t flee_count;
  const char* user;
} denizen_faction;

typedef struct denizen_light {
  uint32_t struct_size;
  denizen_point at;
  uint32_t reserved;
  double radius_m;
  const char* user;
} denizen_light;

typedef struct denizen_kind {
  uint32_t struct_size;
  denizen_bool flies, boss, opens_doors;
  const char* id;
  denizen_size size;
  double width_m, height_m, speed_mps, sight_m;
  const char* user;
  const char* const* was;
  size_t was_count;
  double reach_m;
  denizen_bool has_reach_m;
  uint32_t reserved;
  const denizen_terrain_cost* costs;
  size_t cost_count;
  const denizen_traits* traits; /* Optional. */
} denizen_kind;

typedef struct denizen_room {
  uint32_t struct_size;
  char id[260];
  denizen_point at;
  denizen_size size;
} denizen_room;

typedef struct denizen_furniture_def {
  uint32_t struct_size;
  denizen_point at;
  denizen_size size;
  denizen_bool blocks_movement, blocks_sight;
  uint32_t reserved;
  const char* id;
  const char* user;
} denizen_furniture_def;

typedef struct denizen_monster_def {
  uint32_t struct_size;
  denizen_point at;
  uint32_t reserved;
  const char* id;
  const char* kind;
  const char* pack;
  const char* user;
  const denizen_traits* traits; /* Optional. */
  denizen_bool asleep, has_facing;
  denizen_point facing;
  const char* leader;
  const denizen_point* patrol;
  size_t patrol_count;
} denizen_monster_def;

/* Where a call finds no edge, it gives one whose glyph is '.'. */
typedef struct denizen_edge {
  uint32_t struct_size;
  denizen_point at;
  denizen_side side;
  denizen_glyph glyph;
  denizen_bool one_way;
  const char* user;
} denizen_edge;

typedef struct denizen_patch {
  uint32_t struct_size;
  denizen_point at;
  uint32_t reserved;
  double value;
  denizen_size size;
} denizen_patch;

DENIZEN_API denizen_error_code denizen_patch_init(denizen_patch* out, size_t struct_size);

typedef struct denizen_layer_def {
  uint32_t struct_size;
  uint32_t reserved;
  const char* name;
  const double* values;
  size_t value_count;
  const denizen_patch* patches;
  size_t patch_count;
} denizen_layer_def;

DENIZEN_API denizen_error_code denizen_layer_def_init(denizen_layer_def* out, size_t struct_size);

typedef struct denizen_floor_def {
  uint32_t struct_size;
  uint32_t reserved;
  double elevation_m, wandering;
  const char* id;
  const char* const* rows;
  size_t row_count;
  const char* const* pool; /* Null means the kinds of its monsters. */
  size_t pool_count;
  const denizen_room* rooms;
  size_t room_count;
  const denizen_point* spawn_points; /* Null means the `*` marks, or else automatic points. */
  size_t spawn_point_count;
  const denizen_furniture_def* furniture;
  size_t furniture_count;
  const denizen_monster_def* monsters;
  size_t monster_count;
  const char* user;
  const char* const* was;
  size_t was_count;
  const denizen_edge* edges;
  size_t edge_count;
  const denizen_light* lights;
  size_t light_count;
  denizen_bool dark;
  uint32_t reserved_2;
  const denizen_layer_def* layers;
  size_t layer_count;
  denizen_point origin;
} denizen_floor_def;

typedef struct denizen_way {
  uint32_t struct_size;
  denizen_way_kind kind;
  denizen_place ends[2];
  denizen_size size;
  double length_m, max_width_m, max_height_m, speed_mps;
  int32_t monsters; /* 0, 1, or -1 for whatever its kind says. */
  denizen_bool flyers, one_way, closed;
  const char* id;
  const denizen_position* line;
  size_t line_count;
  const char* user;
  const char* const* was;
  size_t was_count;
} denizen_way;

typedef struct denizen_dungeon_def {
  uint32_t struct_size;
  denizen_movement movement;
  uint64_t seed;
  double square_m, wandering;
  denizen_bool has_entrance;
  denizen_place entrance;
  const char* name;
  const denizen_rule_value* rules;
  size_t rule_count;
  const denizen_kind* kinds;
  size_t kind_count;
  const denizen_terrain* legend;
  size_t legend_count;
  const denizen_floor_def* floors;
  size_t floor_count;
  const denizen_way* ways;
  size_t way_count;
  const char* user;
  const denizen_faction* factions;
  size_t faction_count;
  const double* pack_weights;
  size_t pack_weight_count;
} denizen_dungeon_def;

/* Each `_init` fills a struct with its defaults. Give it the struct's sizeof. */
DENIZEN_API denizen_error_code denizen_terrain_init(denizen_terrain* out, size_t struct_size);
DENIZEN_API denizen_error_code denizen_kind_init(denizen_kind* out, size_t struct_size);
DENIZEN_API denizen_error_code denizen_traits_init(denizen_traits* out, size_t struct_size);
DENIZEN_API denizen_error_code denizen_faction_init(denizen_faction* out, size_t struct_size);
DENIZEN_API denizen_error_code denizen_light_init(denizen_light* out, size_t struct_size);
DENIZEN_API denizen_error_code denizen_room_init(denizen_room* out, size_t struct_size);
DENIZEN_API denizen_error_code denizen_furniture_def_init(denizen_furniture_def* out,
                                                          size_t struct_size);
DENIZEN_API denizen_error_code denizen_monster_def_init(denizen_monster_def* out,
                                                        size_t struct_size);
DENIZEN_API denizen_error_code denizen_edge_init(denizen_edge* out, size_t struct_size);
DENIZEN_API denizen_error_code denizen_floor_def_init(denizen_floor_def* out, size_t struct_size);
DENIZEN_API denizen_error_code denizen_way_init(denizen_way* out, size_t struct_size);
DENIZEN_API denizen_error_code denizen_dungeon_def_init(denizen_dungeon_def* out,
                                                        size_t struct_size);

/* Its text stays valid until the program ends. */
DENIZEN_API denizen_error_code denizen_builtin_terrains(denizen_terrain* out, size_t capacity,
                                                        size_t* count);

/* Any thread may read a dungeon. It is reference-counted, so you may destroy it at any time.
 * Text and arrays that it gives out last as long as it does. */
typedef struct denizen_dungeon denizen_dungeon;

DENIZEN_API denizen_error_code denizen_dungeon_create(const denizen_dungeon_def* def,
                                                      denizen_dungeon** out);
DENIZEN_API void denizen_dungeon_destroy(denizen_dungeon* dungeon);
/* The number of floors. The top one has the index 0. */
DENIZEN_API denizen_error_code denizen_dungeon_floor_count(const denizen_dungeon* dungeon,
                                                           int32_t* out);
/* The id of the floor with that index. */
DENIZEN_API denizen_error_code denizen_dungeon_floor_id(const denizen_dungeon* dungeon,
                                                        int32_t floor, const char** out);
DENIZEN_API denizen_error_code denizen_dungeon_floor_size(const denizen_dungeon* dungeon,
                                                          int32_t floor, denizen_size* out);
DENIZEN_API denizen_error_code denizen_dungeon_elevation_m(const denizen_dungeon* dungeon,
                                                           int32_t floor, double* out);
/* The side of a square in metres. */
DENIZEN_API denizen_error_code denizen_dungeon_square_m(const denizen_dungeon* dungeon,
                                                        double* out);
/* Where the party comes in. It fails if the dungeon has no entrance. */
DENIZEN_API denizen_error_code denizen_dungeon_entrance(const denizen_dungeon* dungeon,
                                                        denizen_place* out);
DENIZEN_API denizen_error_code denizen_dungeon_find_floor(const denizen_dungeon* dungeon,
                                                          const char* id, int32_t* out);
DENIZEN_API denizen_error_code denizen_dungeon_find_way(const denizen_dungeon* dungeon,
                                                        const char* id, int32_t* out);
DENIZEN_API denizen_error_code denizen_dungeon_find_kind(const denizen_dungeon* dungeon,
                                                         const char* id, int32_t* out);
DENIZEN_API denizen_error_code denizen_dungeon_terrain(const denizen_dungeon* dungeon,
                                                       denizen_place place, denizen_terrain* out);
DENIZEN_API denizen_error_code denizen_dungeon_edge(const denizen_dungeon* dungeon,
                                                    denizen_place place, denizen_side side,
                                                    denizen_edge* out);
/* Its kinds of monster, in the order of their indices. */
DENIZEN_API denizen_error_code denizen_dungeon_kinds(const denizen_dungeon* dungeon,
                                                     denizen_kind* out, size_t capacity,
                                                     size_t* count);
/* Its ways, in the order of their indices. */
DENIZEN_API denizen_error_code denizen_dungeon_ways(const denizen_dungeon* dungeon,
                                                    denizen_way* out, size_t capacity,
                                                    size_t* count);

/* ---- Paths and sight */

typedef int32_t denizen_goal_type;
enum {
  DENIZEN_GOAL_AT = 0, /* Only `target.at` is read. */
  DENIZEN_GOAL_COVER = 1,
  DENIZEN_GOAL_WITHIN = 2, /* A distance of 1 is next to the target. */
  DENIZEN_GOAL_IN_SIGHT = 3,
  DENIZEN_GOAL_AWAY = 4,
  DENIZEN_GOAL_ON = 5
};

typedef int32_t denizen_path_status;
enum {
  DENIZEN_PATH_REACHED = 0,
  DENIZEN_PATH_PARTIAL = 1,
  DENIZEN_PATH_OUT_OF_RANGE = 2,
  DENIZEN_PATH_NO_FIT = 3
};

typedef struct denizen_goal {
  denizen_goal_type type;
  denizen_area target;
  int32_t distance;
} denizen_goal;

/* The arrays last until the same handle gives another path. */
typedef struct denizen_path {
  uint32_t struct_size;
  denizen_path_status status;
  double cost;
  const denizen_place* places;
  size_t place_count;
  const int32_t* ways;
  size_t way_count;
  int32_t goal;
  denizen_body_id blocker; /* This and the rest are for a move in a world. */
  const denizen_body_id* swapped;
  size_t swapped_count;
  const denizen_place* unwalked;
  size_t unwalked_count;
  denizen_body_id seen_by;
  uint32_t reserved;
  const double* costs;
  size_t cost_count;
  denizen_time time_left;
} denizen_path;

typedef struct denizen_reachable {
  denizen_point at;
  double cost;
} denizen_reachable;

/* For one thread at a time. */
typedef struct denizen_pathfinder denizen_pathfinder;

/* The pathfinder keeps a reference to the dungeon, so you may destroy the dungeon first. */
DENIZEN_API denizen_error_code denizen_pathfinder_create(const denizen_dungeon* dungeon,
                                                         denizen_pathfinder** out);
DENIZEN_API void denizen_pathfinder_destroy(denizen_pathfinder* pathfinder);
DENIZEN_API denizen_error_code denizen_pathfinder_fits(const denizen_pathfinder* pathfinder,
                                                       const denizen_kind* kind,
                                                       denizen_place place, denizen_bool* out);

typedef struct denizen_path_options {
  uint32_t struct_size;
  uint32_t reserved;
  const denizen_layer_weight* avoids;
  size_t avoid_count;
  const denizen_layer_weight* seeks;
  size_t seek_count;
} denizen_path_options;

DENIZEN_API denizen_error_code denizen_path_options_init(denizen_path_options* out,
                                                         size_t struct_size);

DENIZEN_API denizen_error_code denizen_pathfinder_path(denizen_pathfinder* pathfinder,
                                                       const denizen_kind* kind, denizen_place from,
                                                       const denizen_goal* goals, size_t goal_count,
                                                       double range,
                                                       const denizen_path_options* options,
                                                       denizen_path* out);
DENIZEN_API denizen_error_code denizen_pathfinder_reachable(
    denizen_pathfinder* pathfinder, const denizen_kind* kind, denizen_place from, double range,
    denizen_bool covered, const denizen_path_options* options, denizen_reachable* out,
    size_t capacity, size_t* count);
/* Row by row: the cost of x, y is out[y * w + x]. */
DENIZEN_API denizen_error_code denizen_pathfinder_field(denizen_pathfinder* pathfinder,
                                                        const denizen_kind* kind,
                                                        const denizen_goal* goals,
                                                        size_t goal_count, double* out,
                                                        size_t capacity, size_t* count);
DENIZEN_API denizen_error_code denizen_pathfinder_visible(denizen_pathfinder* pathfinder,
                                                          denizen_area viewer, double radius,
                                                          denizen_point* out, size_t capacity,
                                                          size_t* count);
DENIZEN_API denizen_error_code denizen_pathfinder_sees(const denizen_pathfinder* pathfinder,
                                                       denizen_area a, denizen_area b,
                                                       denizen_bool* out);
DENIZEN_API denizen_error_code denizen_pathfinder_line_of_fire(const denizen_pathfinder* pathfinder,
                                                               denizen_area a, denizen_area b,
                                                               denizen_bool* out);
DENIZEN_API denizen_error_code denizen_pathfinder_set_terrain(denizen_pathfinder* pathfinder,
                                                              denizen_place place,
                                                              denizen_glyph glyph);
DENIZEN_API denizen_error_code denizen_pathfinder_set_edge(denizen_pathfinder* pathfinder,
                                                           int32_t floor, const denizen_edge* edge);
DENIZEN_API denizen_error_code denizen_pathfinder_set_way_closed(denizen_pathfinder* pathfinder,
                                                                 int32_t way, denizen_bool closed);
DENIZEN_API denizen_error_code denizen_pathfinder_set_layer(denizen_pathfinder* pathfinder,
                                                            const char* name, int32_t floor,
                                                            const double* values,
                                                            size_t value_count);
DENIZEN_API denizen_error_code denizen_pathfinder_patch_layer(denizen_pathfinder* pathfinder,
                                                              const char* name, int32_t floor,
                                                              const denizen_patch* patches,
                                                              size_t patch_count);
DENIZEN_API denizen_error_code denizen_pathfinder_layer(const denizen_pathfinder* pathfinder,
                                                        const char* name, int32_t floor,
                                                        double* out, size_t capacity,
                                                        size_t* count);
DENIZEN_API denizen_error_code denizen_pathfinder_find_layer(const denizen_pathfinder* pathfinder,
                                                             const char* name, int32_t* out);

/* ---- Bodies and events */

typedef int32_t denizen_role;
enum { DENIZEN_ROLE_MONSTER = 0, DENIZEN_ROLE_PARTY = 1, DENIZEN_ROLE_FURNITURE = 2 };

typedef int32_t denizen_driver;
enum { DENIZEN_DRIVER_LIBRARY = 0, DENIZEN_DRIVER_TURN = 1, DENIZEN_DRIVER_HOST = 2 };

typedef int32_t denizen_body_state;
enum {
  DENIZEN_STATE_IDLE = 0,
  DENIZEN_STATE_WALKING = 1,
  DENIZEN_STATE_HUNTING = 2,
  DENIZEN_STATE_CLIMBING = 3,
  DENIZEN_STATE_DEAD = 4
};

typedef int32_t denizen_pose;
enum {
  DENIZEN_POSE_STAND = 0,
  DENIZEN_POSE_WALK = 1,
  DENIZEN_POSE_CRAWL = 2,
  DENIZEN_POSE_LADDER = 3,
  DENIZEN_POSE_STAIR = 4,
  DENIZEN_POSE_RIDE = 5,
  DENIZEN_POSE_DEAD = 6,
  DENIZEN_POSE_FALL = 7
};

typedef int32_t denizen_activity;
enum {
  DENIZEN_ACTIVITY_RESTING = 0,
  DENIZEN_ACTIVITY_ROAMING = 1,
  DENIZEN_ACTIVITY_CHASING = 2,
  DENIZEN_ACTIVITY_ENGAGED = 3,
  DENIZEN_ACTIVITY_SEARCHING = 4,
  DENIZEN_ACTIVITY_FOLLOWING = 5,
  DENIZEN_ACTIVITY_ROUTING = 6,
  DENIZEN_ACTIVITY_QUEUEING = 7,
  DENIZEN_ACTIVITY_GIVING_WAY = 8,
  DENIZEN_ACTIVITY_CLIMBING = 9,
  DENIZEN_ACTIVITY_GOING_HOME = 10,
  DENIZEN_ACTIVITY_ORDERED = 11,
  DENIZEN_ACTIVITY_STUNNED = 12,
  DENIZEN_ACTIVITY_HELD = 13,
  DENIZEN_ACTIVITY_DEAD = 14,
  DENIZEN_ACTIVITY_SLEEPING = 15,
  DENIZEN_ACTIVITY_SUSPICIOUS = 16,
  DENIZEN_ACTIVITY_PATROLLING = 17,
  DENIZEN_ACTIVITY_ACCOMPANYING = 18,
  DENIZEN_ACTIVITY_STRANDED = 19,
  DENIZEN_ACTIVITY_AIMING = 20,
  DENIZEN_ACTIVITY_FLEEING = 21,
  DENIZEN_ACTIVITY_CORNERED = 22,
  DENIZEN_ACTIVITY_HIDING = 23
};

typedef int32_t denizen_refusal;
enum {
  DENIZEN_REFUSAL_NONE = 0,
  DENIZEN_REFUSAL_TOO_WIDE = 1,
  DENIZEN_REFUSAL_TOO_TALL = 2,
  DENIZEN_REFUSAL_TOO_LARGE = 3,
  DENIZEN_REFUSAL_NO_LANDING = 4,
  DENIZEN_REFUSAL_FLYER = 5,
  DENIZEN_REFUSAL_PARTY_ONLY = 6,
  DENIZEN_REFUSAL_ONE_WAY = 7,
  DENIZEN_REFUSAL_CLOSED = 8,
  DENIZEN_REFUSAL_TOO_LATE = 9,
  DENIZEN_REFUSAL_UNREACHABLE = 10,
  DENIZEN_REFUSAL_NO_TRAIL = 11,
  DENIZEN_REFUSAL_LEASHED = 12,
  DENIZEN_REFUSAL_AVOIDED = 13
};

typedef int32_t denizen_unnoticed;
enum {
  DENIZEN_UNNOTICED_NONE = 0,
  DENIZEN_UNNOTICED_ASLEEP = 1,
  DENIZEN_UNNOTICED_STUNNED = 2,
  DENIZEN_UNNOTICED_ORDERED = 3,
  DENIZEN_UNNOTICED_INDIFFERENT = 4,
  DENIZEN_UNNOTICED_ELSEWHERE = 5,
  DENIZEN_UNNOTICED_TOO_FAR = 6,
  DENIZEN_UNNOTICED_HIDDEN = 7,
  DENIZEN_UNNOTICED_DARK = 8,
  DENIZEN_UNNOTICED_BEHIND = 9,
  DENIZEN_UNNOTICED_NOT_YET = 10,
  DENIZEN_UNNOTICED_LEASHED = 11,
  DENIZEN_UNNOTICED_STANCE = 12
};

typedef int32_t denizen_event_type;
enum {
  DENIZEN_EVENT_PARTY_CROSSED = 0,
  DENIZEN_EVENT_NOTICED = 1,
  DENIZEN_EVENT_GAVE_UP = 2,
  DENIZEN_EVENT_HOME = 3,
  DENIZEN_EVENT_CLIMB_START = 4,
  DENIZEN_EVENT_CLIMB_END = 5,
  DENIZEN_EVENT_STAYED_BEHIND = 6,
  DENIZEN_EVENT_STEP = 7,
  DENIZEN_EVENT_DOOR_OPENED = 8,
  DENIZEN_EVENT_ARRIVED = 9,
  DENIZEN_EVENT_PACK_SPAWNED = 10,
  DENIZEN_EVENT_PACK_ARRIVED = 11,
  DENIZEN_EVENT_PACK_CLEARED = 12,
  DENIZEN_EVENT_ROLL_LOST = 13,
  DENIZEN_EVENT_REMOVED = 14,
  DENIZEN_EVENT_EDGE_OPENED = 15,
  DENIZEN_EVENT_SUSPICIOUS = 16,
  DENIZEN_EVENT_FLEEING = 17,
  DENIZEN_EVENT_CORNERED = 18,
  DENIZEN_EVENT_CALMED = 19
};

typedef int32_t denizen_roll_loss;
enum {
  DENIZEN_LOSS_NONE = 0,
  DENIZEN_LOSS_CHANCE = 1,
  DENIZEN_LOSS_AT_CAP = 2,
  DENIZEN_LOSS_NO_SPAWN_POINTS = 3,
  DENIZEN_LOSS_EMPTY_POOL = 4,
  DENIZEN_LOSS_IN_VIEW = 5,
  DENIZEN_LOSS_FORBIDDEN = 6,
  DENIZEN_LOSS_NO_ROOM = 7
};

/* The words of files and event lines, such as "climb_start". Empty for an unknown value. */
DENIZEN_API const char* denizen_name_of_movement(denizen_movement value);
DENIZEN_API const char* denizen_name_of_way_kind(denizen_way_kind value);
DENIZEN_API const char* denizen_name_of_side(denizen_side value);
DENIZEN_API const char* denizen_name_of_path_status(denizen_path_status value);
DENIZEN_API const char* denizen_name_of_role(denizen_role value);
DENIZEN_API const char* denizen_name_of_driver(denizen_driver value);
DENIZEN_API const char* denizen_name_of_body_state(denizen_body_state value);
DENIZEN_API const char* denizen_name_of_pose(denizen_pose value);
DENIZEN_API const char* denizen_name_of_activity(denizen_activity value);
DENIZEN_API const char* denizen_name_of_refusal(denizen_refusal value);
DENIZEN_API const char* denizen_name_of_unnoticed(denizen_unnoticed value);
DENIZEN_API const char* denizen_name_of_event_type(denizen_event_type value);
DENIZEN_API const char* denizen_name_of_roll_loss(denizen_roll_loss value);

typedef struct denizen_body {
  uint32_t struct_size;
  denizen_body_id id;
  uint64_t handle;
  denizen_position position;
  denizen_role role;
  int32_t kind;
  denizen_driver driver;
  denizen_body_state state;
  denizen_pose pose;
  denizen_place at;
  denizen_size size;
  denizen_point facing;
  denizen_place home;
  denizen_pack_id pack;
  denizen_body_id quarry;
  denizen_bool provoked, stunned, held, looted;
  int32_t climb_way; /* DENIZEN_NO_WAY unless it is climbing. */
  denizen_place climb_to;
  denizen_bool climb_waiting;
  double climb_progress;
  const char* name;
  double suspicion;
  denizen_bool in_reach, asleep;
  denizen_body_id threat, leader;
  const char* faction;
} denizen_body;

typedef struct denizen_event {
  uint32_t struct_size;
  denizen_event_type type;
  denizen_time time;
  uint64_t handle;
  denizen_body_id who, other;
  denizen_pack_id pack;
  int32_t way;
  denizen_place from, at;
  double excess;
  denizen_refusal refusal;
  denizen_path_status status;
  denizen_roll_loss loss;
  uint32_t reserved;
} denizen_event;

typedef struct denizen_steering {
  uint32_t struct_size;
  denizen_bool has_goal;
  denizen_goal goal;
  denizen_place next;
  denizen_position position;
  double speed_mps;
  denizen_position aim;
  denizen_position velocity;
  const denizen_body_id* passing;
  size_t passing_count;
} denizen_steering;

typedef struct denizen_explanation {
  uint32_t struct_size;
  denizen_activity activity;
  denizen_refusal refusal;
  int32_t way;
  double excess;
  denizen_body_id blocker;
  denizen_bool has_deadline;
  denizen_time deadline;
  const char* text; /* Valid until the next denizen_world_explain. */
  denizen_unnoticed unnoticed;
  denizen_body_id about;
} denizen_explanation;

typedef struct denizen_crossing {
  uint32_t struct_size;
  int32_t way;
  denizen_place from, to;
  denizen_time arrived;
} denizen_crossing;

/* The arrays are valid until the next denizen_world_pack. */
typedef struct denizen_pack {
  uint32_t struct_size;
  denizen_pack_id id;
  int32_t floor;
  denizen_bool wanderer;
  const char* name;
  const denizen_body_id* members;
  size_t member_count;
  const denizen_place* route;
  size_t route_count;
} denizen_pack;

/* ---- Worlds */

typedef int32_t denizen_load_mode;
enum { DENIZEN_LOAD_ORDINARY = 0, DENIZEN_LOAD_EXACT = 1 };

typedef struct denizen_world_options {
  uint32_t struct_size;
  denizen_bool has_seed;
  uint64_t seed;
  denizen_driver driver;
  denizen_bool step_events;
} denizen_world_options;

typedef struct denizen_party_member_def {
  uint32_t struct_size;
  denizen_place at;
  denizen_size size;
  denizen_driver driver;
  uint32_t reserved;
  double speed_mps;
  const char* id;
  double light_m, visibility;
  denizen_bool has_visibility;
  uint32_t reserved_2;
  const char* kind;
} denizen_party_member_def;

typedef struct denizen_move_options {
  uint32_t struct_size;
  denizen_bool pass_allies, stop_when_seen;
  uint32_t reserved;
  const denizen_body_id* ignore;
  size_t ignore_count;
  const denizen_layer_weight* avoids;
  size_t avoid_count;
  const denizen_layer_weight* seeks;
  size_t seek_count;
} denizen_move_options;

typedef struct denizen_reach_options {
  uint32_t struct_size;
  denizen_bool covered, pass_allies;
  uint32_t reserved;
  const denizen_body_id* ignore;
  size_t ignore_count;
  const denizen_layer_weight* avoids;
  size_t avoid_count;
  const denizen_layer_weight* seeks;
  size_t seek_count;
} denizen_reach_options;

DENIZEN_API denizen_error_code denizen_move_options_init(denizen_move_options* out,
                                                         size_t struct_size);
DENIZEN_API denizen_error_code denizen_reach_options_init(denizen_reach_options* out,
                                                          size_t struct_size);
DENIZEN_API denizen_error_code denizen_world_options_init(denizen_world_options* out,
                                                          size_t struct_size);
DENIZEN_API denizen_error_code denizen_party_member_def_init(denizen_party_member_def* out,
                                                             size_t struct_size);

/* For one thread at a time. Text that it gives out lasts until the next call that changes it. The
 * `out` of a call that changes it is optional. */
typedef struct denizen_world denizen_world;

/* `options` is optional. */
DENIZEN_API denizen_error_code denizen_world_create(const denizen_dungeon* dungeon,
                                                    const denizen_world_options* options,
                                                    denizen_world** out);
DENIZEN_API void denizen_world_destroy(denizen_world* world);

/* Time */
DENIZEN_API denizen_error_code denizen_world_advance(denizen_world* world, denizen_time duration);
/* Advances until an event of one of those types, and gives the time that passed. */
DENIZEN_API denizen_error_code denizen_world_advance_until(denizen_world* world,
                                                           denizen_time duration,
                                                           const denizen_event_type* stop_at,
                                                           size_t stop_at_count, denizen_time* out);
DENIZEN_API denizen_error_code denizen_world_rest(denizen_world* world, double hours,
                                                  denizen_bool wake, denizen_time* out);
DENIZEN_API denizen_error_code denizen_world_rest_breakers(const denizen_world* world,
                                                           denizen_body_id* out, size_t capacity,
                                                           size_t* count);
DENIZEN_API denizen_error_code denizen_world_events(const denizen_world* world, denizen_event* out,
                                                    size_t capacity, size_t* count);
DENIZEN_API denizen_error_code denizen_world_set_step_events(denizen_world* world, denizen_bool on);
DENIZEN_API denizen_error_code denizen_world_now(const denizen_world* world, denizen_time* out);
DENIZEN_API denizen_error_code denizen_world_prepare(const denizen_world* world);
DENIZEN_API denizen_error_code denizen_world_hours(const denizen_world* world, double* out);
DENIZEN_API denizen_error_code denizen_world_clock_running(const denizen_world* world,
                                                           denizen_bool* out);
DENIZEN_API denizen_error_code denizen_world_set_clock_running(denizen_world* world,
                                                               denizen_bool running);

/* The party */
DENIZEN_API denizen_error_code denizen_world_set_party(denizen_world* world, denizen_place at,
                                                       int32_t way);
DENIZEN_API denizen_error_code denizen_world_add_party_member(denizen_world* world,
                                                              const denizen_party_member_def* def,
                                                              denizen_body_id* out);
DENIZEN_API denizen_error_code denizen_world_party(const denizen_world* world, denizen_body_id* out,
                                                   size_t capacity, size_t* count);
DENIZEN_API denizen_error_code denizen_world_set_seen(denizen_world* world, denizen_body_id member,
                                                      const denizen_point* squares,
                                                      size_t square_count);
DENIZEN_API denizen_error_code denizen_world_clear_seen(denizen_world* world,
                                                        denizen_body_id member);
DENIZEN_API denizen_error_code denizen_world_set_light(denizen_world* world, denizen_body_id member,
                                                       double radius_m);
DENIZEN_API denizen_error_code denizen_world_set_visibility(denizen_world* world,
                                                            denizen_body_id member, double factor);
DENIZEN_API denizen_error_code denizen_world_trail(const denizen_world* world, denizen_body_id who,
                                                   denizen_crossing* out, size_t capacity,
                                                   size_t* count);

/* Reading bodies */
DENIZEN_API denizen_error_code denizen_world_body(const denizen_world* world, denizen_body_id who,
                                                  denizen_body* out);
DENIZEN_API denizen_error_code denizen_world_find_body(const denizen_world* world, const char* name,
                                                       denizen_body_id* out);
DENIZEN_API denizen_error_code denizen_world_bodies(const denizen_world* world, denizen_body* out,
                                                    size_t capacity, size_t* count);
DENIZEN_API denizen_error_code denizen_world_bodies_on(const denizen_world* world, int32_t floor,
                                                       denizen_body* out, size_t capacity,
                                                       size_t* count);
DENIZEN_API denizen_error_code denizen_world_bodies_in(const denizen_world* world,
                                                       denizen_area area, denizen_body_id* out,
                                                       size_t capacity, size_t* count);
/* Gives 0 for an empty square. */
DENIZEN_API denizen_error_code denizen_world_pick(const denizen_world* world, denizen_place place,
                                                  denizen_body_id* out);
DENIZEN_API denizen_error_code denizen_world_explain(const denizen_world* world,
                                                     denizen_body_id who, denizen_explanation* out);
DENIZEN_API denizen_error_code denizen_world_steering(const denizen_world* world,
                                                      denizen_body_id who, denizen_steering* out);

typedef struct denizen_passing {
  uint32_t struct_size;
  denizen_body_id who;
  denizen_body_id other;
} denizen_passing;

typedef struct denizen_steerings {
  uint32_t struct_size;
  uint32_t reserved;
  const denizen_position* velocity;
  size_t velocity_count;
  const denizen_position* aim;
  size_t aim_count;
  const denizen_passing* passing;
  size_t passing_count;
} denizen_steerings;

DENIZEN_API denizen_error_code denizen_world_steerings(const denizen_world* world,
                                                       const denizen_body_id* who, size_t who_count,
                                                       denizen_bool aims, denizen_steerings* out);
DENIZEN_API denizen_error_code denizen_world_fits(const denizen_world* world, denizen_body_id who,
                                                  denizen_place place, denizen_bool* out);
DENIZEN_API denizen_error_code denizen_world_visible(const denizen_world* world,
                                                     denizen_area viewer, double radius,
                                                     denizen_point* out, size_t capacity,
                                                     size_t* count);
DENIZEN_API denizen_error_code denizen_world_view(const denizen_world* world, denizen_body_id who,
                                                  denizen_point* out, size_t capacity,
                                                  size_t* count);
DENIZEN_API denizen_error_code denizen_world_lit(const denizen_world* world, denizen_place place,
                                                 denizen_bool* out);
DENIZEN_API denizen_error_code denizen_world_sees(const denizen_world* world, denizen_area a,
                                                  denizen_area b, denizen_bool* out);
DENIZEN_API denizen_error_code denizen_world_line_of_fire(const denizen_world* world,
                                                          denizen_area a, denizen_area b,
                                                          denizen_bool* out);

/* Moving bodies. Every `options` is optional. */
DENIZEN_API denizen_error_code denizen_world_move(denizen_world* world, denizen_body_id who,
                                                  const denizen_goal* goals, size_t goal_count,
                                                  double range, const denizen_move_options* options,
                                                  denizen_path* out);
DENIZEN_API denizen_error_code denizen_world_preview(const denizen_world* world,
                                                     denizen_body_id who, const denizen_goal* goals,
                                                     size_t goal_count, double range,
                                                     const denizen_move_options* options,
                                                     denizen_path* out);
DENIZEN_API denizen_error_code denizen_world_reachable(const denizen_world* world,
                                                       denizen_body_id who, double range,
                                                       const denizen_reach_options* options,
                                                       denizen_reachable* out, size_t capacity,
                                                       size_t* count);

typedef struct denizen_turn_options {
  uint32_t struct_size;
  denizen_bool has_steps;
  int32_t steps;
} denizen_turn_options;

DENIZEN_API denizen_error_code denizen_turn_options_init(denizen_turn_options* out,
                                                         size_t struct_size);

DENIZEN_API denizen_error_code denizen_world_take_turn(denizen_world* world, denizen_body_id who,
                                                       denizen_time duration,
                                                       const denizen_turn_options* options,
                                                       denizen_path* out);
DENIZEN_API denizen_error_code denizen_world_preview_turn(const denizen_world* world,
                                                          denizen_body_id who,
                                                          denizen_time duration,
                                                          const denizen_turn_options* options,
                                                          denizen_path* out);
DENIZEN_API denizen_error_code denizen_world_report_position(denizen_world* world,
                                                             denizen_body_id who, int32_t floor,
                                                             denizen_position position,
                                                             int32_t way);
DENIZEN_API denizen_error_code denizen_world_report_positions(denizen_world* world,
                                                              const denizen_body_id* who,
                                                              size_t who_count,
                                                              const denizen_position* positions,
                                                              size_t position_count);
DENIZEN_API denizen_error_code denizen_world_report_climb(denizen_world* world,
                                                          denizen_body_id member, int32_t way,
                                                          double progress);
DENIZEN_API denizen_error_code denizen_world_teleport(denizen_world* world, denizen_body_id who,
                                                      denizen_place to, int32_t way);
DENIZEN_API denizen_error_code denizen_world_push(denizen_world* world, denizen_body_id who,
                                                  denizen_point offset, denizen_path* out);
DENIZEN_API denizen_error_code denizen_world_resize(denizen_world* world, denizen_body_id who,
                                                    denizen_size size);
DENIZEN_API denizen_error_code denizen_world_turn(denizen_world* world, denizen_body_id who);
DENIZEN_API denizen_error_code denizen_world_set_facing(denizen_world* world, denizen_body_id who,
                                                        denizen_point direction);
DENIZEN_API denizen_error_code denizen_world_set_kind(denizen_world* world, denizen_body_id who,
                                                      const char* kind);
DENIZEN_API denizen_error_code denizen_world_set_driver(denizen_world* world, denizen_body_id who,
                                                        denizen_driver driver);
DENIZEN_API denizen_error_code denizen_world_set_handle(denizen_world* world, denizen_body_id who,
                                                        uint64_t handle);

/* Monster AI */
DENIZEN_API denizen_error_code denizen_world_alert(denizen_world* world, denizen_body_id who,
                                                   denizen_body_id quarry);
/* `count` is optional. */
DENIZEN_API denizen_error_code denizen_world_make_noise(denizen_world* world, denizen_place at,
                                                        double radius_m, denizen_body_id* out,
                                                        size_t capacity, size_t* count);
DENIZEN_API denizen_error_code denizen_world_set_quarry(denizen_world* world, denizen_body_id who,
                                                        denizen_body_id quarry,
                                                        denizen_bool tracks);
DENIZEN_API denizen_error_code denizen_world_flee(denizen_world* world, denizen_body_id who,
                                                  denizen_body_id threat);
DENIZEN_API denizen_error_code denizen_world_traits(const denizen_world* world, denizen_body_id who,
                                                    denizen_traits* out);
DENIZEN_API denizen_error_code denizen_world_set_traits(denizen_world* world, denizen_body_id who,
                                                        const denizen_traits* traits);
DENIZEN_API denizen_error_code denizen_world_set_leader(denizen_world* world, denizen_body_id who,
                                                        denizen_body_id leader);
DENIZEN_API denizen_error_code denizen_world_patrol(const denizen_world* world, denizen_body_id who,
                                                    denizen_point* out, size_t capacity,
                                                    size_t* count);
DENIZEN_API denizen_error_code denizen_world_set_patrol(denizen_world* world, denizen_body_id who,
                                                        const denizen_point* points,
                                                        size_t point_count);
DENIZEN_API denizen_error_code denizen_world_set_asleep(denizen_world* world, denizen_body_id who,
                                                        denizen_bool asleep);
DENIZEN_API denizen_error_code denizen_world_factions(const denizen_world* world,
                                                      denizen_faction* out, size_t capacity,
                                                      size_t* count);
DENIZEN_API denizen_error_code denizen_world_set_faction(denizen_world* world,
                                                         const denizen_faction* faction);
DENIZEN_API denizen_error_code denizen_world_set_home(denizen_world* world, denizen_body_id who,
                                                      denizen_place home);
DENIZEN_API denizen_error_code denizen_world_order(denizen_world* world, denizen_body_id who,
                                                   const denizen_goal* goal);
DENIZEN_API denizen_error_code denizen_world_order_climb(denizen_world* world, denizen_body_id who,
                                                         int32_t way);
DENIZEN_API denizen_error_code denizen_world_clear_order(denizen_world* world, denizen_body_id who);
DENIZEN_API denizen_error_code denizen_world_set_goal(denizen_world* world, denizen_body_id who,
                                                      const denizen_goal* goal);
DENIZEN_API denizen_error_code denizen_world_clear_goal(denizen_world* world, denizen_body_id who);

/* Life and death */
DENIZEN_API denizen_error_code denizen_world_add_monster(denizen_world* world, int32_t floor,
                                                         const denizen_monster_def* def,
                                                         denizen_body_id* out);
DENIZEN_API denizen_error_code denizen_world_add_furniture(denizen_world* world, int32_t floor,
                                                           const denizen_furniture_def* def,
                                                           denizen_body_id* out);
DENIZEN_API denizen_error_code denizen_world_stun(denizen_world* world, denizen_body_id who,
                                                  denizen_time duration);
DENIZEN_API denizen_error_code denizen_world_set_held(denizen_world* world, denizen_body_id who,
                                                      denizen_bool held);
DENIZEN_API denizen_error_code denizen_world_set_pace(denizen_world* world, denizen_body_id who,
                                                      double pace);
DENIZEN_API denizen_error_code denizen_world_kill(denizen_world* world, denizen_body_id who);
DENIZEN_API denizen_error_code denizen_world_loot(denizen_world* world, denizen_body_id who);
DENIZEN_API denizen_error_code denizen_world_remove(denizen_world* world, denizen_body_id who);

/* Packs */
/* Gives the packs' ids, for denizen_world_pack. */
DENIZEN_API denizen_error_code denizen_world_packs(const denizen_world* world, denizen_pack_id* out,
                                                   size_t capacity, size_t* count);
DENIZEN_API denizen_error_code denizen_world_pack(const denizen_world* world, denizen_pack_id id,
                                                  denizen_pack* out);
DENIZEN_API denizen_error_code denizen_world_spawn_pack(denizen_world* world, int32_t floor,
                                                        const char* const* kinds, size_t kind_count,
                                                        denizen_pack_id* out);
DENIZEN_API denizen_error_code denizen_world_set_forbidden_zones(denizen_world* world,
                                                                 const denizen_area* zones,
                                                                 size_t zone_count);
DENIZEN_API denizen_error_code denizen_world_set_wandering(denizen_world* world, int32_t floor,
                                                           double chance);
DENIZEN_API denizen_error_code denizen_world_set_pack_weights(denizen_world* world,
                                                              const double* weights,
                                                              size_t weight_count);
DENIZEN_API denizen_error_code denizen_world_spawn_points(const denizen_world* world, int32_t floor,
                                                          denizen_point* out, size_t capacity,
                                                          size_t* count);

/* The dungeon as it is now */
/* Gives the dungeon that the world was created from, as a new handle. */
DENIZEN_API denizen_error_code denizen_world_dungeon(const denizen_world* world,
                                                     denizen_dungeon** out);
/* A rule's value now. A toggle is 0 or 1, and a choice is its index. */
DENIZEN_API denizen_error_code denizen_world_get_rule(const denizen_world* world, const char* name,
                                                      double* out);
/* Changes the named rules. If one is rejected, none changes. */
DENIZEN_API denizen_error_code denizen_world_set_rules(denizen_world* world,
                                                       const denizen_rule_value* rules,
                                                       size_t rule_count);
DENIZEN_API denizen_error_code denizen_world_kinds(const denizen_world* world, denizen_kind* out,
                                                   size_t capacity, size_t* count);
DENIZEN_API denizen_error_code denizen_world_ways(const denizen_world* world, denizen_way* out,
                                                  size_t capacity, size_t* count);
DENIZEN_API denizen_error_code denizen_world_floor_count(const denizen_world* world, int32_t* out);
DENIZEN_API denizen_error_code denizen_world_floor_id(const denizen_world* world, int32_t floor,
                                                      const char** out);
DENIZEN_API denizen_error_code denizen_world_floor_size(const denizen_world* world, int32_t floor,
                                                        denizen_size* out);
DENIZEN_API denizen_error_code denizen_world_find_floor(const denizen_world* world, const char* id,
                                                        int32_t* out);
DENIZEN_API denizen_error_code denizen_world_find_way(const denizen_world* world, const char* id,
                                                      int32_t* out);
DENIZEN_API denizen_error_code denizen_world_terrain(const denizen_world* world,
                                                     denizen_place place, denizen_terrain* out);
DENIZEN_API denizen_error_code denizen_world_path(const denizen_world* world,
                                                  const denizen_kind* kind, denizen_place from,
                                                  const denizen_goal* goals, size_t goal_count,
                                                  double range, const denizen_path_options* options,
                                                  denizen_path* out);
DENIZEN_API denizen_error_code denizen_world_field(const denizen_world* world,
                                                   const denizen_kind* kind,
                                                   const denizen_goal* goals, size_t goal_count,
                                                   double* out, size_t capacity, size_t* count);
DENIZEN_API denizen_error_code denizen_world_set_terrain(denizen_world* world, denizen_place place,
                                                         denizen_glyph glyph);
DENIZEN_API denizen_error_code denizen_world_edge(const denizen_world* world, denizen_place place,
                                                  denizen_side side, denizen_edge* out);
DENIZEN_API denizen_error_code denizen_world_set_edge(denizen_world* world, int32_t floor,
                                                      const denizen_edge* edge);
DENIZEN_API denizen_error_code denizen_world_set_dark(denizen_world* world, int32_t floor,
                                                      denizen_bool dark);
DENIZEN_API denizen_error_code denizen_world_set_lights(denizen_world* world, int32_t floor,
                                                        const denizen_light* lights,
                                                        size_t light_count);
DENIZEN_API denizen_error_code denizen_world_set_lit(denizen_world* world, int32_t floor,
                                                     const denizen_point* squares,
                                                     size_t square_count);
DENIZEN_API denizen_error_code denizen_world_set_way_closed(denizen_world* world, int32_t way,
                                                            denizen_bool closed);
DENIZEN_API denizen_error_code denizen_world_add_kind(denizen_world* world,
                                                      const denizen_kind* kind, int32_t* out);
DENIZEN_API denizen_error_code denizen_world_add_floor(denizen_world* world,
                                                       const denizen_floor_def* floor,
                                                       int32_t* out);
DENIZEN_API denizen_error_code denizen_world_add_floor_of(denizen_world* world,
                                                          const denizen_dungeon* source,
                                                          const char* id, int32_t* out);
DENIZEN_API denizen_error_code denizen_world_add_way(denizen_world* world, const denizen_way* way,
                                                     int32_t* out);
DENIZEN_API denizen_error_code denizen_world_remove_floor(denizen_world* world, int32_t floor);
DENIZEN_API denizen_error_code denizen_world_remove_way(denizen_world* world, int32_t way);
DENIZEN_API denizen_error_code denizen_world_set_layer(denizen_world* world, const char* name,
                                                       int32_t floor, const double* values,
                                                       size_t value_count);
DENIZEN_API denizen_error_code denizen_world_patch_layer(denizen_world* world, const char* name,
                                                         int32_t floor,
                                                         const denizen_patch* patches,
                                                         size_t patch_count);
DENIZEN_API denizen_error_code denizen_world_layer(const denizen_world* world, const char* name,
                                                   int32_t floor, double* out, size_t capacity,
                                                   size_t* count);
DENIZEN_API denizen_error_code denizen_world_find_layer(const denizen_world* world,
                                                        const char* name, int32_t* out);
DENIZEN_API denizen_error_code denizen_world_layer_for(const denizen_world* world,
                                                       denizen_body_id who, const char* name,
                                                       double* out, size_t capacity, size_t* count);

/* Saves */
DENIZEN_API denizen_error_code denizen_world_save(const denizen_world* world, denizen_buffer** out);
DENIZEN_API denizen_error_code denizen_world_load(denizen_world* world, const void* save,
                                                  size_t size, denizen_load_mode mode);
DENIZEN_API denizen_error_code denizen_world_clone(const denizen_world* world, denizen_world** out);
DENIZEN_API denizen_error_code denizen_world_restore(denizen_world* world,
                                                     const denizen_world* other);
DENIZEN_API denizen_error_code denizen_world_hash(const denizen_world* world, uint64_t* out);

typedef int32_t denizen_change_type;
enum {
  DENIZEN_CHANGE_FLOOR_ADDED = 0,
  DENIZEN_CHANGE_FLOOR_RENAMED = 1,
  DENIZEN_CHANGE_FLOOR_CHANGED = 2,
  DENIZEN_CHANGE_FLOOR_REMOVED = 3,
  DENIZEN_CHANGE_WAY_RENAMED = 4,
  DENIZEN_CHANGE_WAY_MOVED = 5,
  DENIZEN_CHANGE_WAY_REMOVED = 6,
  DENIZEN_CHANGE_KIND_RENAMED = 7,
  DENIZEN_CHANGE_KIND_REMOVED = 8,
  DENIZEN_CHANGE_EDIT_DROPPED = 9,
  DENIZEN_CHANGE_BODY_ADDED = 10,
  DENIZEN_CHANGE_BODY_MOVED = 11,
  DENIZEN_CHANGE_BODY_RESIZED = 12,
  DENIZEN_CHANGE_BODY_REMOVED = 13,
  DENIZEN_CHANGE_HOME_MOVED = 14,
  DENIZEN_CHANGE_ORDER_ENDED = 15
};
DENIZEN_API const char* denizen_name_of_change_type(denizen_change_type value);

typedef struct denizen_change {
  uint32_t struct_size;
  denizen_change_type type;
  denizen_body_id who;
  denizen_bool has_from;
  denizen_place from;
  denizen_bool has_at;
  denizen_place at;
  uint32_t reserved;
  const char* name;
  const char* was;
  const char* text;
} denizen_change;

/* What an adapting load changed. Text that it gives out lasts as long as it does. */
typedef struct denizen_load_report denizen_load_report;

/* `out` is not optional here. */
DENIZEN_API denizen_error_code denizen_world_load_adapting(denizen_world* world, const void* save,
                                                           size_t size, denizen_load_mode mode,
                                                           denizen_load_report** out);
/* Each thing that the load found different, or had to change. */
DENIZEN_API denizen_error_code denizen_load_report_changes(const denizen_load_report* report,
                                                           denizen_change* out, size_t capacity,
                                                           size_t* count);
DENIZEN_API void denizen_load_report_destroy(denizen_load_report* report);

typedef struct denizen_save_info {
  uint32_t struct_size;
  int32_t format;
  uint64_t seed;
  denizen_time time;
  int64_t hour;
  int32_t monsters, dead, climbers, furniture, party_members, packs, terrain_edits;
  uint32_t reserved;
  const char* dungeon;
  const char* const* floors;
  size_t floor_count;
} denizen_save_info;

/* What a save holds. Text and arrays that it gives out last as long as it does. */
typedef struct denizen_save_report denizen_save_report;

DENIZEN_API denizen_error_code denizen_inspect_save(const void* save, size_t size,
                                                    denizen_save_report** out);
/* The summary of the save. */
DENIZEN_API denizen_error_code denizen_save_report_info(const denizen_save_report* report,
                                                        denizen_save_info* out);
DENIZEN_API void denizen_save_report_destroy(denizen_save_report* report);

/* ---- Files. `options` and `origin` are optional. */

typedef struct denizen_named_file {
  const char* name;
  const void* bytes;
  size_t byte_count;
} denizen_named_file;

typedef struct denizen_read_options {
  uint32_t struct_size;
  uint32_t reserved;
  const char* const* blocked;
  size_t blocked_count;
  const char* const* legend;
  size_t legend_count;
  const denizen_named_file* files;
  size_t file_count;
} denizen_read_options;

DENIZEN_API denizen_error_code denizen_read_options_init(denizen_read_options* out,
                                                         size_t struct_size);
/* These read the levels of other tools too, in a build that has the importers. */
DENIZEN_API denizen_error_code denizen_read_dungeon(const char* path,
                                                    const denizen_read_options* options,
                                                    denizen_dungeon** out);
DENIZEN_API denizen_error_code denizen_parse_dungeon(const char* text, size_t size,
                                                     const char* origin,
                                                     const denizen_read_options* options,
                                                     denizen_dungeon** out);
DENIZEN_API denizen_error_code denizen_read_floors(const char* const* paths, size_t path_count,
                                                   const denizen_read_options* options,
                                                   denizen_dungeon** out);
DENIZEN_API denizen_error_code denizen_format_dungeon(const denizen_dungeon* dungeon,
                                                      denizen_buffer** out);
DENIZEN_API denizen_error_code denizen_write_dungeon(const char* path,
                                                     const denizen_dungeon* dungeon);
DENIZEN_API denizen_error_code denizen_write_save(const char* path, const denizen_world* world);
DENIZEN_API denizen_error_code denizen_read_save(const char* path, denizen_world* world,
                                                 denizen_load_mode mode);
DENIZEN_API denizen_error_code denizen_read_save_adapting(const char* path, denizen_world* world,
                                                          denizen_load_mode mode,
                                                          denizen_load_report** out);

/* ---- Pictures, as the text of an SVG file. `options` is optional. */

typedef struct denizen_picture_options {
  uint32_t struct_size;
  denizen_bool has_square_px;
  int32_t square_px;
  uint32_t reserved;
  const int32_t* floors; /* An empty list means all. */
  size_t floor_count;
  const denizen_kind* kind; /* Optional. */
  const denizen_path* paths;
  size_t path_count;
} denizen_picture_options;

DENIZEN_API denizen_error_code denizen_picture_options_init(denizen_picture_options* out,
                                                            size_t struct_size);
DENIZEN_API denizen_error_code denizen_dungeon_render_svg(const denizen_dungeon* dungeon,
                                                          const denizen_picture_options* options,
                                                          denizen_buffer** out);
DENIZEN_API denizen_error_code denizen_world_render_svg(const denizen_world* world,
                                                        const denizen_picture_options* options,
                                                        denizen_buffer** out);

/* ---- Scenarios. `options` and `origin` are optional. */

typedef int32_t denizen_report;
enum { DENIZEN_REPORT_JSON = 0, DENIZEN_REPORT_STORY = 1, DENIZEN_REPORT_NONE = 2 };

typedef struct denizen_simulation_options {
  uint32_t struct_size;
  denizen_bool has_seed;
  uint64_t seed;
  denizen_report report;
  denizen_bool step_events, saves_in_memory;
  uint32_t reserved;
} denizen_simulation_options;

/* Any thread may play one. */
typedef struct denizen_scenario denizen_scenario;

DENIZEN_API denizen_error_code denizen_simulation_options_init(denizen_simulation_options* out,
                                                               size_t struct_size);
DENIZEN_API denizen_error_code denizen_read_scenario(const char* path,
                                                     const denizen_read_options* options,
                                                     denizen_scenario** out);
DENIZEN_API denizen_error_code denizen_parse_scenario(const char* text, size_t size,
                                                      const char* origin,
                                                      const denizen_read_options* options,
                                                      denizen_scenario** out);
DENIZEN_API void denizen_scenario_destroy(denizen_scenario* scenario);
DENIZEN_API denizen_error_code denizen_simulate(const denizen_scenario* scenario,
                                                const denizen_simulation_options* options,
                                                denizen_buffer** out);

/* ---- Authoring */

typedef int32_t denizen_problem_type;
enum {
  DENIZEN_PROBLEM_NO_FIT = 0,
  DENIZEN_PROBLEM_OVERLAP = 1,
  DENIZEN_PROBLEM_BLOCKED_WAY = 2,
  DENIZEN_PROBLEM_BLOCKED_ENTRANCE = 3,
  DENIZEN_PROBLEM_UNREACHABLE_FLOOR = 4,
  DENIZEN_PROBLEM_BLOCKED_SPAWN_POINT = 5,
  DENIZEN_PROBLEM_UNREACHABLE_SPAWN_POINT = 6,
  DENIZEN_PROBLEM_UNREACHABLE_PATROL_POINT = 7,
  DENIZEN_PROBLEM_UNREACHABLE_LEADER = 8
};
DENIZEN_API const char* denizen_name_of_problem_type(denizen_problem_type value);

typedef struct denizen_problem {
  uint32_t struct_size;
  denizen_problem_type type;
  denizen_place at;
  uint32_t reserved;
  const char* message;
  const char* body;
  const char* kind;
  const char* way;
} denizen_problem;

typedef struct denizen_reach_note {
  uint32_t struct_size;
  int32_t floor;
  denizen_bool has_at;
  denizen_place at;
  const char* kind;
  const char* room;
  const char* way;
  const char* cause;
} denizen_reach_note;

typedef struct denizen_generate_options {
  uint32_t struct_size;
  int32_t floors;
  uint64_t seed;
  denizen_size size;
  const denizen_floor_def* prefabs;
  size_t prefab_count;
  const denizen_terrain* legend;
  size_t legend_count;
  denizen_bool portals, pits, pools;
  uint32_t reserved;
} denizen_generate_options;

/* Text that it gives out lasts as long as it does. */
typedef struct denizen_check_report denizen_check_report;

DENIZEN_API denizen_error_code denizen_check(const denizen_dungeon* dungeon,
                                             denizen_check_report** out);
/* The design mistakes, up to the first 10,000. */
DENIZEN_API denizen_error_code denizen_check_report_problems(const denizen_check_report* report,
                                                             denizen_problem* out, size_t capacity,
                                                             size_t* count);
/* What each kind cannot reach, which is often intended. */
DENIZEN_API denizen_error_code denizen_check_report_reach(const denizen_check_report* report,
                                                          denizen_reach_note* out, size_t capacity,
                                                          size_t* count);
DENIZEN_API void denizen_check_report_destroy(denizen_check_report* report);

DENIZEN_API denizen_error_code denizen_find_rooms(const denizen_dungeon* dungeon, int32_t floor,
                                                  denizen_room* out, size_t capacity,
                                                  size_t* count);
/* `min_walk` is optional. */
DENIZEN_API denizen_error_code denizen_find_spawn_points(
    const denizen_dungeon* dungeon, int32_t floor, const denizen_point* ways_in,
    size_t way_in_count, denizen_point* out, size_t capacity, size_t* count, int32_t* min_walk);
/* Row by row, as a field is. */
DENIZEN_API denizen_error_code denizen_walk_from_ways_in(const denizen_dungeon* dungeon,
                                                         int32_t floor,
                                                         const denizen_point* ways_in,
                                                         size_t way_in_count, double* out,
                                                         size_t capacity, size_t* count);

DENIZEN_API denizen_error_code denizen_generate_options_init(denizen_generate_options* out,
                                                             size_t struct_size);
DENIZEN_API denizen_error_code denizen_generate(const denizen_generate_options* options,
                                                denizen_dungeon** out);

#ifdef __cplusplus
}
#endif

#endif
