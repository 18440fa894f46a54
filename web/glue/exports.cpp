// The functions that the WebAssembly exports. src/wasm.ts is the other side.
#include <array>

#include "glue/host.hpp"
#include "glue/operations.hpp"
#include "io/file/file.hpp"
#include "world/state.hpp"

namespace denizen::web {
namespace {

enum Buffer : std::uint8_t { name_buffer, request_buffer, payload_buffer, answer_buffer };

struct Host {
  Host() {
    add_dungeon_operations(operations);
    add_import_operations(operations);
    add_pathfinder_operations(operations);
    add_world_operations(operations);
  }
  Operations operations;
  std::map<double, std::optional<Object>> objects;
  std::array<std::string, answer_buffer + 1> buffers;
  std::string reply;
};

Host& host() {
  static Host only;
  return only;
}

std::string drain(Buffer buffer) { return std::exchange(host().buffers[buffer], {}); }

Result<std::string> read_from_host(const std::filesystem::path& path) {
  const std::string name = path.lexically_normal().string();
  if (host_read_file(name.data(), name.size())) return host_answer();
  return io::in_file(path, {ErrorCode::io, "cannot read: " + host_answer()});
}

bool is_a(const std::optional<Object>& object, Self wanted) {
  if (!object) return wanted == Self::nothing;
  if (object->game) return wanted == Self::world;
  return wanted == (object->pathfinder ? Self::pathfinder : Self::dungeon);
}

Result<std::string> run(std::optional<Object>& self) {
  const std::string name = drain(name_buffer);
  const std::string payload = drain(payload_buffer);
  const auto request = io::Document::parse({{}, drain(request_buffer)});
  if (!request) return without_position(request.error());
  if (name == "free") {
    self.reset();
    return std::string();
  }
  const auto found = host().operations.find(name);
  if (found == host().operations.end()) return Error{ErrorCode::invalid, "no operation " + name};
  if (!is_a(self, found->second.self))
    return Error{ErrorCode::not_found, "the " + name.substr(0, name.find('.')) + " has been freed"};
  Context context{self, payload, read_from_host};
  const Operation& operation = found->second;
  if (const auto known = io::check_keys(request->root(), operation.keys); !known)
    return without_position(known.error());
  return operation.run(operation, context, request->root());
}

std::string error_json(const Error& error) {
  constexpr std::array<std::string_view, 6> codes{"invalid", "not_found", "no_fit",
                                                  "limit",   "io",        "mismatch"};
  return io::JsonObject()
      .string("code", codes[static_cast<std::size_t>(error.code) - 1])
      .string("message", error.message)
      .string("pointer", error.pointer)
      .text();
}

}  // namespace

std::string host_answer() { return drain(answer_buffer); }

const map::Map& Context::map() const {
  if (self->game) return map_of(world());
  return self->pathfinder ? map_of(pathfinder()) : map_of(dungeon());
}

void Table::insert(const char* name, std::initializer_list<std::string_view> keys,
                   void (*function)(), Runner run) {
  operations_[prefix_ + name] = {self_, keys, function, run};
}

const Object* find_object(double handle) {
  const auto found = host().objects.find(handle);
  return found != host().objects.end() && found->second ? &*found->second : nullptr;
}

Error without_position(Error error) {
  if (error.message.starts_with(io::shown({}))) error.message.erase(0, error.message.find(' ') + 1);
  // To its caller, an option is an argument by itself.
  constexpr std::string_view holder = "options.";
  if (error.message.starts_with(holder)) {
    error.message.erase(0, holder.size());
    error.pointer.erase(0, holder.size());
  }
  return error;
}

extern "C" {

// The link puts this in the place of strtod, which is large. Its one caller is the JSON parser,
// which gives it a whole number that it has checked.
__attribute__((used)) double json_number(const char* text, char** end) __asm__("__wrap_strtod");
double json_number(const char* text, char** end) {
  const std::size_t size = std::string_view(text).size();
  *end = const_cast<char*>(text) + size;
  return host_to_number(text, size);
}

__attribute__((export_name("denizen_reserve"))) char* denizen_reserve(int buffer,
                                                                      std::size_t size) {
  return host().buffers[buffer].assign(size, '\0').data();
}

__attribute__((export_name("denizen_call"))) bool denizen_call(double handle) {
  std::optional<Object>& self = host().objects[handle];
  auto result = run(self);
  if (!self) host().objects.erase(handle);
  std::string reply = result ? std::move(*result) : error_json(result.error());
  host().reply.swap(reply);
  return static_cast<bool>(result);
}

__attribute__((export_name("denizen_reply"))) const char* denizen_reply() {
  return host().reply.data();
}

__attribute__((export_name("denizen_reply_size"))) std::size_t denizen_reply_size() {
  return host().reply.size();
}
}

}  // namespace denizen::web
