#include "io/scenario/script.hpp"

#include "core/try.hpp"
#include "io/file/file.hpp"

namespace denizen::io {
namespace {

/// Only the scenario's text is kept, so a dungeon file is read again to find the position.
Error blame_dungeon(const Script& script, Error error) {
  const Json dungeon = script.document.root().find("dungeon").value_or(script.document.root());
  if (!dungeon.is(JsonType::string)) return dungeon.blame(std::move(error));
  const std::filesystem::path path = script.document.source().beside(dungeon.string());
  auto text = script.read_file(path);
  auto source = text ? Source::from(path, std::move(*text)) : text.error();
  const auto document = source ? Document::parse(std::move(*source)) : source.error();
  return document ? document->root().blame(std::move(error)) : in_file(path, std::move(error));
}

}  // namespace

Result<Changes> load_save(World& world, std::span<const std::uint8_t> save, bool exact,
                          bool adapt) {
  const LoadMode mode = exact ? LoadMode::exact : LoadMode::ordinary;
  if (!adapt) {
    DENIZEN_TRY(world.load(save, mode));
    return Changes();
  }
  auto changes = world.load_adapting(save, mode);
  DENIZEN_TRY(changes);
  return Changes(std::move(*changes));
}

Result<Opening> Script::open(const Dungeon& in, const WorldOptions& options) const {
  auto world = World::create(in, options);
  if (!world) return blame_dungeon(*this, world.error());
  if (!save) return Opening{std::move(*world)};
  auto changes = load_save(*world, bytes_of(*save), exact, adapt);
  if (!changes) return blame("/save", changes.error());
  return Opening{std::move(*world), std::move(*changes)};
}

}  // namespace denizen::io

namespace denizen {

const Dungeon& Scenario::dungeon() const { return *script_->dungeon; }
std::uint64_t Scenario::seed() const { return script_->seed; }
std::size_t Scenario::step_count() const { return script_->steps.size(); }

}  // namespace denizen
