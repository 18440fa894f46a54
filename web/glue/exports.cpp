// The functions that the WebAssembly exports. src/wasm.ts is the other side.
#include <algorithm>
#include <array>
#include <map>

#include "glue/host.hpp"
#include "glue/operations.hpp"
#include "io/file/file.hpp"
#include "world/state.hpp"

namespace denizen::web {
namespace {

enum Buffer : std::uint8_t { request_buffer, index_buffer, payload_buffer, answer_buffer };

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
  Wire wire;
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

/// src/request.ts indexes plain arguments, and leaves others to the parser.
Result<io::Document> drain_request() {
  struct Token {
    double begin, end, number;
  };
  io::Source source{{}, drain(request_buffer)};
  const std::string index = drain(index_buffer);
  if (index.empty()) return io::Document::parse(std::move(source));
  std::deque<io::JsonNode> nodes;
  std::vector<double> numbers(index.size() / sizeof(Token));
  const auto* token = reinterpret_cast<const Token*>(index.data());
  for (double& number : numbers) {
    nodes.push_back(
        {static_cast<std::uint32_t>(token->begin), static_cast<std::uint32_t>(token->end)});
    number = token++->number;
  }
  return io::Document(std::move(source), std::move(nodes), std::move(numbers));
}

Result<> run(const Operation& operation, std::optional<Object>& self) {
  const std::string payload = drain(payload_buffer);
  const auto request = drain_request();
  if (!request) return without_position(request.error());
  if (!is_a(self, operation.self)) {
    const std::string owner = operation.name.substr(0, operation.name.find('.'));
    return Error{ErrorCode::not_found, "the " + owner + " has been freed"};
  }
  Context context{self, payload, read_from_host, host().wire};
  return operation.run(operation, context, request->root());
}

void put_error(const Error& error) {
  constexpr std::array<std::string_view, 6> codes{"invalid", "not_found", "no_fit",
                                                  "limit",   "io",        "mismatch"};
  Wire& wire = host().wire;
  wire.clear();
  wire.put(Tag::list, 3);
  wire.put(Tag::text, codes[static_cast<std::size_t>(error.code) - 1]);
  wire.put(Tag::text, error.message);
  wire.put(Tag::text, error.pointer);
}

}  // namespace

std::string host_answer() { return drain(answer_buffer); }

const map::Map& Context::map() const {
  if (self->game) return map_of(world());
  return self->pathfinder ? map_of(pathfinder()) : map_of(dungeon());
}

void Table::insert(const char* name, std::initializer_list<std::string_view> keys,
                   void (*function)(), Runner run) {
  operations_.push_back({prefix_ + name, self_, keys, function, run});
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

/// The number of the operation that the request buffer names.
__attribute__((export_name("denizen_find"))) std::size_t denizen_find() {
  const std::string name = drain(request_buffer);
  const Operations& all = host().operations;
  const auto is_named = [&](const Operation& operation) { return operation.name == name; };
  return std::find_if(all.begin(), all.end(), is_named) - all.begin();
}

__attribute__((export_name("denizen_call"))) bool denizen_call(std::size_t operation,
                                                               double handle) {
  std::optional<Object>& self = host().objects[handle];
  const auto result = run(host().operations.at(operation), self);
  if (!self) host().objects.erase(handle);
  if (!result) put_error(result.error());
  return static_cast<bool>(result);
}

__attribute__((export_name("denizen_free"))) void denizen_free(double handle) {
  host().objects.erase(handle);
}

/// Null if there is none.
__attribute__((export_name("denizen_reply"))) const char* denizen_reply() {
  const std::string_view reply = host().wire.bytes();
  return reply.empty() ? nullptr : reply.data();
}

__attribute__((export_name("denizen_clear_reply"))) void denizen_clear_reply() {
  host().wire.clear();
}
}

}  // namespace denizen::web
