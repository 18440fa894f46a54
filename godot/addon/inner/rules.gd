@tool
extends RefCounted
## The library's rules as properties for the inspector, such as "rules/give_up_s".

const PREFIX := "rules/"

static var _defaults := {}


static func name_of(property: String) -> StringName:
	return property.trim_prefix(PREFIX) if property.begins_with(PREFIX) else ""


## Null for any other property.
static func default_of(property: String) -> Variant:
	if not property.begins_with(PREFIX):
		return null
	if _defaults.is_empty():
		_defaults = Denizen.parse_dungeon(".").def().rules
	return _defaults.get(name_of(property))


static func properties() -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	if not Engine.is_editor_hint():
		return all
	all.append(
		{name = "Rules", type = TYPE_NIL, hint_string = PREFIX, usage = PROPERTY_USAGE_GROUP}
	)
	for rule in Denizen.rule_table():
		var path := PREFIX + str(rule.name)
		var property := {
			name = path, type = typeof(default_of(path)), usage = PROPERTY_USAGE_EDITOR
		}
		if rule.type == Denizen.RULE_CHOICE:
			property.hint = PROPERTY_HINT_ENUM
			property.hint_string = ",".join(rule.choices)
		elif rule.type != Denizen.RULE_TOGGLE:
			var step := 1.0 if rule.type == Denizen.RULE_COUNT else 0.001
			property.hint = PROPERTY_HINT_RANGE
			property.hint_string = "%s,%s,%s,hide_control" % [rule.min, rule.max, step]
		all.append(property)
	return all
