// What Godot calls when it loads the library: the classes, their help, and the editor's plug-in.
#include "methods.hpp"

namespace denizen::godot {
namespace {

constexpr const char* statics_class = "Denizen";
constexpr const char* plugin_class = "DenizenEditorStarter";

void add_class(const char* name, const char* parent, const GDExtensionClassCreationInfo5& info) {
  engine.classdb_register_extension_class5(engine.library, Variant::name(name).inside(),
                                           Variant::name(parent).inside(), &info);
}

void remove_class(const char* name) {
  engine.classdb_unregister_extension_class(engine.library, Variant::name(name).inside());
}

void add_classes() {
  // Calls make the objects, so `new` does not.
  GDExtensionClassCreationInfo5 info{};
  info.is_abstract = 1;
  info.is_exposed = 1;
  info.free_instance_func = [](void* /*data*/, GDExtensionClassInstancePtr instance) {
    delete static_cast<Instance*>(instance);
  };
  add_class(statics_class, "Object", info);
  for (const char* name : class_names) add_class(name, "RefCounted", info);
  for (const Constant& constant : constants()) {
    engine.classdb_register_extension_class_integer_constant(
        engine.library, Variant::name(statics_class).inside(),
        Variant::name(constant.enumeration).inside(), Variant::name(constant.name).inside(),
        constant.value, 0);
  }
  for (const Method& method : methods()) register_method(method);
}

Variant editor_script(const char* file) {
  Variant library = Variant::empty(Type::string);
  engine.get_library_path(engine.library, library.inside());
  const Variant folder = Variant::singleton("ProjectSettings")
                             .call("localize_path", {library})
                             .call("get_base_dir")
                             .call("get_base_dir");
  return Variant::singleton("ResourceLoader")
      .call("load", {Variant::string(folder.text() + "/editor/" + file)});
}

/// The editor's tools are in GDScript. Starting them from here saves enabling a plug-in.
void start_tools(GDExtensionClassInstancePtr plugin, std::int32_t what,
                 GDExtensionBool /*reversed*/) {
  constexpr std::int32_t notification_ready = 13;
  if (what == notification_ready)
    Variant::of(Type::object, plugin).call("set_script", {editor_script("plugin.gd")});
}

void add_plugin() {
  GDExtensionClassCreationInfo5 info{};
  info.notification_func = start_tools;
  info.free_instance_func = [](void* /*data*/, GDExtensionClassInstancePtr /*instance*/) {};
  info.create_instance_func = [](void* /*data*/, GDExtensionBool finish) {
    GDExtensionObjectPtr object =
        engine.classdb_construct_object2(Variant::name("EditorPlugin").inside());
    engine.object_set_instance(object, Variant::name(plugin_class).inside(), object);
    if (finish) Variant::of(Type::object, object).call("notification", {Variant::integer(0)});
    return object;
  };
  add_class(plugin_class, "EditorPlugin", info);
  engine.editor_add_plugin(Variant::name(plugin_class).inside());
  const Variant running = Variant::singleton("Engine");
  if (running.call("is_editor_hint").as<bool>() && running.call("get_main_loop").object())
    editor_script("importing.gd").call("begin_early");
  // An exported game lacks this function, and complains if it is asked for.
  const auto load_help = reinterpret_cast<void (*)(const char*)>(
      engine.address_of("editor_help_load_xml_from_utf8_chars"));
  for (const char* page : help_pages()) load_help(page);
}

bool is_editors(GDExtensionInitializationLevel level) {
  return level == GDEXTENSION_INITIALIZATION_EDITOR &&
         Variant::singleton("ClassDB")
             .call("class_exists", {Variant::name("EditorPlugin")})
             .as<bool>();
}

void initialize(void* /*data*/, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_SCENE) add_classes();
  if (is_editors(level)) add_plugin();
}

void deinitialize(void* /*data*/, GDExtensionInitializationLevel level) {
  if (is_editors(level)) {
    engine.editor_remove_plugin(Variant::name(plugin_class).inside());
    remove_class(plugin_class);
  }
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  for (const char* name : class_names) remove_class(name);
  remove_class(statics_class);
}

bool find_functions(GDExtensionInterfaceGetProcAddress address_of) {
  const auto find = [&]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(address_of(name));
    return function != nullptr;
  };
#define DENIZEN_FIND(name, Type) \
  if (!find(engine.name, #name)) return false;
  DENIZEN_ENGINE_FUNCTIONS(DENIZEN_FIND)
#undef DENIZEN_FIND
  for (std::size_t index = 1; index < engine.types.size(); ++index) {
    const auto type = static_cast<GDExtensionVariantType>(index);
    engine.types[index] = {engine.get_variant_from_type_constructor(type),
                           engine.get_variant_to_type_constructor(type),
                           engine.variant_get_ptr_internal_getter(type),
                           engine.variant_get_ptr_destructor(type)};
  }
  return true;
}

}  // namespace
}  // namespace denizen::godot

extern "C"
#ifdef _WIN32
    __declspec(dllexport)
#else
    __attribute__((visibility("default")))
#endif
        GDExtensionBool
    denizen_godot_start(GDExtensionInterfaceGetProcAddress address_of,
                        GDExtensionClassLibraryPtr library, GDExtensionInitialization* out) {
  using namespace denizen::godot;
  if (!find_functions(address_of)) return 0;
  engine.library = library;
  engine.address_of = address_of;
  *out = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, initialize, deinitialize};
  return 1;
}
