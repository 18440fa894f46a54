#include "glue/events.hpp"

#include "glue/replies.hpp"
#include "io/narration/event_fields.hpp"

namespace denizen::web {
namespace {

class EventObject : public io::EventFields {
 public:
  explicit EventObject(const Context& context) : replies_(context) {}

  void name(std::string_view key, std::string_view value) override {
    replies_.put(key);
    replies_.put_name(value);
  }
  void number(std::string_view key, double value) override { field(key, value); }
  void place(std::string_view key, Place at) override { field(key, at); }
  void members(std::string_view key, std::span<const Body> bodies) override {
    replies_.put(key);
    replies_.begin_list(bodies.size());
    for (const Body& body : bodies)
      replies_.object("id", body.name, "kind", NamedKind{body.kind}, "at", body.at);
  }
  template <class T>
  void field(std::string_view key, T value) {
    replies_.put(key);
    replies_.put(value);
  }

 private:
  Replies replies_;
};

bool is_for_hosts(EventType type) {
  return type == EventType::arrived || type == EventType::roll_lost || type == EventType::removed;
}

}  // namespace

bool put_event(const Context& context, const Event& event) {
  io::Cast& cast = context.cast();
  cast.meet({&event, 1});
  const bool is_told = is_for_hosts(event.type) || io::is_simulated(cast, event);
  if (is_told) {
    EventObject object(context);
    context.wire.put(Tag::table);
    io::describe(cast, event, object);
    if (event.handle != 0) object.field("handle", event.handle);
    context.wire.put(Tag::null);
  }
  cast.forget({&event, 1});
  return is_told;
}

}  // namespace denizen::web
