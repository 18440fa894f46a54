/* The C side of the benchmark: frames DUNGEON SAVE prints the least microseconds for a frame. */
#include <denizen/denizen.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST = 4096, FRAMES = 120, PLAYINGS = 200 };

static denizen_event events[MOST] = {{.struct_size = sizeof(denizen_event)}};
static denizen_body bodies[MOST] = {{.struct_size = sizeof(denizen_body)}};

static void must(denizen_error_code code) {
  if (code == DENIZEN_OK) return;
  fprintf(stderr, "%s\n", denizen_error_message());
  exit(2);
}

static double now_us(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return 1e6 * (double)now.tv_sec + 1e-3 * (double)now.tv_nsec;
}

static double frame(denizen_world* world) {
  double sum = 0;
  size_t count = 0;
  must(denizen_world_advance(world, denizen_seconds(1.0 / 60)));
  must(denizen_world_events(world, events, MOST, &count));
  for (size_t i = 0; i < count; ++i) sum += events[i].at.x;
  must(denizen_world_bodies_on(world, 0, bodies, MOST, &count));
  for (size_t i = 0; i < count; ++i) sum += bodies[i].position.x;
  return sum;
}

int main(int argc, char** argv) {
  denizen_dungeon* dungeon = NULL;
  denizen_world* start = NULL;
  denizen_world* world = NULL;
  if (argc != 3) return 2;
  must(denizen_read_dungeon(argv[1], NULL, &dungeon));
  must(denizen_world_create(dungeon, NULL, &start));
  must(denizen_read_save(argv[2], start, DENIZEN_LOAD_EXACT));
  must(denizen_world_set_step_events(start, 1));
  must(denizen_world_clone(start, &world));
  double least = HUGE_VAL;
  double sum = 0;
  for (int playing = 0; playing < PLAYINGS; ++playing) {
    must(denizen_world_restore(world, start));
    sum = 0;
    const double began = now_us();
    for (int i = 0; i < FRAMES; ++i) sum += frame(world);
    const double each = (now_us() - began) / FRAMES;
    if (each < least) least = each;
  }
  printf("%.17g %.17g\n", least, sum);
  return 0;
}
