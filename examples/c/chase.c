/* A chase in C99. The party flees up a ladder; the goblin follows and the spider cannot.
 * Usage: chase examples/data/cellar.json */
#include <denizen/denizen.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>
#endif

enum { MOST = 64 };

static void must(denizen_error_code code) {
  if (code == DENIZEN_OK) return;
  fprintf(stderr, "%s\n", denizen_error_message());
  exit(2);
}

/* Lets time pass, and tells what happened. */
static void pass(denizen_world* world, double seconds) {
  denizen_event events[MOST] = {{.struct_size = sizeof(denizen_event)}};
  size_t count = 0;
  must(denizen_world_advance(world, denizen_seconds(seconds)));
  must(denizen_world_events(world, events, MOST, &count));
  for (size_t i = 0; i < count && i < MOST; ++i) {
    denizen_body body = {.struct_size = sizeof body};
    /* An event of a pack names no body. */
    if (denizen_world_body(world, events[i].who, &body) != DENIZEN_OK) continue;
    printf("%5.1f s  %s %s", denizen_to_seconds(events[i].time), body.name,
           denizen_name_of_event_type(events[i].type));
    if (events[i].refusal != DENIZEN_REFUSAL_NONE)
      printf(" (%s)", denizen_name_of_refusal(events[i].refusal));
    printf("\n");
  }
}

/* The game moves the party, and tells the world where it is, on whichever floor. */
static void flee(denizen_world* world, const denizen_dungeon* dungeon, denizen_place from,
                 denizen_place to) {
  denizen_pathfinder* pathfinder = NULL;
  denizen_kind walker;
  const denizen_goal goal = {.type = DENIZEN_GOAL_AT, .target = {.at = to}};
  denizen_path path = {.struct_size = sizeof path};
  must(denizen_kind_init(&walker, sizeof walker));
  must(denizen_pathfinder_create(dungeon, &pathfinder));
  must(
      denizen_pathfinder_path(pathfinder, &walker, from, &goal, 1, DENIZEN_UNLIMITED, NULL, &path));
  for (size_t i = 0; i < path.place_count; ++i) {
    must(denizen_world_set_party(world, path.places[i], DENIZEN_NEAREST_WAY));
    pass(world, 0.6);
  }
  denizen_pathfinder_destroy(pathfinder);
}

static void list_monsters(const denizen_world* world) {
  denizen_body bodies[MOST] = {{.struct_size = sizeof(denizen_body)}};
  size_t count = 0;
  must(denizen_world_bodies(world, bodies, MOST, &count));
  for (size_t i = 0; i < count && i < MOST; ++i) {
    const denizen_body* body = &bodies[i];
    const char* floor_id = NULL;
    if (body->role != DENIZEN_ROLE_MONSTER) continue;
    must(denizen_world_floor_id(world, body->at.floor, &floor_id));
    printf("%s: %s in the %s at %d,%d\n", body->name, denizen_name_of_body_state(body->state),
           floor_id, (int)body->at.x, (int)body->at.y);
  }
}

static int play(const char* file) {
  denizen_dungeon* dungeon = NULL;
  denizen_world* world = NULL;
  denizen_place start = {.x = 10, .y = 2};
  denizen_place entrance;
  must(denizen_read_dungeon(file, NULL, &dungeon));
  must(denizen_dungeon_find_floor(dungeon, "cellar", &start.floor));
  must(denizen_dungeon_entrance(dungeon, &entrance));
  must(denizen_world_create(dungeon, NULL, &world));

  flee(world, dungeon, start, entrance);
  pass(world, 6);
  list_monsters(world);

  denizen_world_destroy(world);
  denizen_dungeon_destroy(dungeon);
  return 0;
}

#ifdef _WIN32
/* Denizen takes UTF-8, and the arguments of `main` are in the ANSI code page. */
int wmain(int argc, wchar_t** argv) {
  char file[4096] = "cellar.json";
  if (argc > 1 && !WideCharToMultiByte(CP_UTF8, 0, argv[1], -1, file, sizeof file, NULL, NULL))
    return 2;
  return play(file);
}
#else
int main(int argc, char** argv) { return play(argc > 1 ? argv[1] : "cellar.json"); }
#endif
