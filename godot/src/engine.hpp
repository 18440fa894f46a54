// The functions of Godot's C interface that the add-on uses. All else is called by name, so no
// method hash ties the library to one version of the engine.
#pragma once

#include <gdextension_interface.h>

#include <array>

namespace denizen::godot {

#define DENIZEN_ENGINE_FUNCTIONS(EACH)                                               \
  EACH(array_operator_index, ArrayOperatorIndex)                                     \
  EACH(array_set_typed, ArraySetTyped)                                               \
  EACH(classdb_construct_object2, ClassdbConstructObject2)                           \
  EACH(classdb_register_extension_class5, ClassdbRegisterExtensionClass5)            \
  EACH(classdb_register_extension_class_integer_constant,                            \
       ClassdbRegisterExtensionClassIntegerConstant)                                 \
  EACH(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod) \
  EACH(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass)          \
  EACH(dictionary_operator_index, DictionaryOperatorIndex)                           \
  EACH(editor_add_plugin, EditorAddPlugin)                                           \
  EACH(editor_remove_plugin, EditorRemovePlugin)                                     \
  EACH(get_library_path, GetLibraryPath)                                             \
  EACH(get_variant_from_type_constructor, GetVariantFromTypeConstructor)             \
  EACH(get_variant_to_type_constructor, GetVariantToTypeConstructor)                 \
  EACH(global_get_singleton, GlobalGetSingleton)                                     \
  EACH(object_get_instance_binding, ObjectGetInstanceBinding)                        \
  EACH(object_get_instance_from_id, ObjectGetInstanceFromId)                         \
  EACH(object_set_instance, ObjectSetInstance)                                       \
  EACH(object_set_instance_binding, ObjectSetInstanceBinding)                        \
  EACH(packed_byte_array_operator_index, PackedByteArrayOperatorIndex)               \
  EACH(packed_float64_array_operator_index, PackedFloat64ArrayOperatorIndex)         \
  EACH(packed_int32_array_operator_index, PackedInt32ArrayOperatorIndex)             \
  EACH(packed_vector3_array_operator_index, PackedVector3ArrayOperatorIndex)         \
  EACH(print_error, PrintError)                                                      \
  EACH(ref_set_object, RefSetObject)                                                 \
  EACH(string_name_new_with_latin1_chars, StringNameNewWithLatin1Chars)              \
  EACH(string_name_new_with_utf8_chars_and_len, StringNameNewWithUtf8CharsAndLen)    \
  EACH(string_new_with_utf8_chars_and_len2, StringNewWithUtf8CharsAndLen2)           \
  EACH(string_to_utf8_chars, StringToUtf8Chars)                                      \
  EACH(variant_call, VariantCall)                                                    \
  EACH(variant_construct, VariantConstruct)                                          \
  EACH(variant_destroy, VariantDestroy)                                              \
  EACH(variant_get_indexed, VariantGetIndexed)                                       \
  EACH(variant_get_keyed, VariantGetKeyed)                                           \
  EACH(variant_get_object_instance_id, VariantGetObjectInstanceId)                   \
  EACH(variant_get_ptr_destructor, VariantGetPtrDestructor)                          \
  EACH(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc)                \
  EACH(variant_get_type, VariantGetType)                                             \
  EACH(variant_get_type_name, VariantGetTypeName)                                    \
  EACH(variant_new_copy, VariantNewCopy)                                             \
  EACH(variant_stringify, VariantStringify)

/// What the engine can do with a value of one type.
struct TypeFunctions {
  GDExtensionVariantFromTypeConstructorFunc wrap = nullptr;
  GDExtensionTypeFromVariantConstructorFunc unwrap = nullptr;
  GDExtensionVariantGetInternalPtrFunc inside = nullptr;
  GDExtensionPtrDestructor destroy = nullptr;  ///< Null for a plain value.
};

struct Engine {
  // NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member.
#define DENIZEN_MEMBER(name, Type) GDExtensionInterface##Type name = nullptr;
  DENIZEN_ENGINE_FUNCTIONS(DENIZEN_MEMBER)
#undef DENIZEN_MEMBER
  GDExtensionInterfaceGetProcAddress address_of = nullptr;
  std::array<TypeFunctions, GDEXTENSION_VARIANT_TYPE_VARIANT_MAX> types{};
  GDExtensionClassLibraryPtr library = nullptr;
};

/// Filled once, when Godot loads the library.
inline Engine engine;

}  // namespace denizen::godot
