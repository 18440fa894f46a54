"""No public type of C# has the name of one that a script of Unity or Godot has in scope."""

import unittest

from tools.api_promises import read

# Of Unity 6 and Godot 4.7: the types of one word, and those of two that a library of
# monsters might think of.
NAMES = {
    "UnityEngine": """
        Animation Animator Application Avatar Awaitable Behaviour Bounds Cache Caching Camera
        Canvas Cloth Collider Collision Color Compass Component Coroutine Cubemap Cursor Debug
        Display Event Flare Font Gizmos Gradient Graphics Grid Gyroscope Handheld Input Joint
        Keyframe Light Logger Material Mathf Mesh Microphone Motion Object Physics Ping Plane
        Pose Projector Quaternion Random Ray Rect Renderer Resolution Resources Rigidbody Screen
        Security Shader Skybox Snapping Social Space Sprite Subsystem Terrain Texture Time Touch
        Transform Tree Types BlendWeights BodyDof CharacterInfo CollisionFlags ContactPair
        ContactPoint DurationUnit EntityId EventModifiers EventType FilterMode ForceMode
        GridLayout HumanTrait LayerMask LightShape LightType LocationInfo PlayMode
        QueryParameters QueueMode RangeInt RaycastHit SimulationMode SimulationOption
        SimulationStage SortingLayer TerrainData TerrainLayer WeightedMode WindZone WrapMode""",
    "UnityEngine.AI": "NavMesh",
    "UnityEngine.SceneManagement": "Scene",
    "UnityEngine.Tilemaps": "Tile TileBase TileData TileFlags Tilemap",
    "Godot": """
        Animation Array Basis Button Callable Color Compositor Container Control Corner Crypto
        Cubemap Curve Decal Dictionary Engine Environment Error Expression Font Gradient Image
        Input Key Label Lightmapper Logger Marshalls Material Mesh Mutex Node Noise Orientation
        Panel Performance Plane Popup Projection Quaternion Range Resource Script Semaphore
        Separator Shader Shortcut Side Signal Skin Sky Slider Texture Theme Thread Time Timer
        Translation Tree Tween Tweener Variant Viewport Window BitMap CanvasLayer ClockDirection
        FileAccess GraphNode GridMap InputEvent NodePath SceneState TileData TileMap TileSet
        WorldEnvironment""",
    "System": "Action Array Buffer Index Math Random Range Type Version",
    "System.Collections.Generic": "Dictionary List Queue Stack",
    "System.IO": "Directory File Path Stream",
}


class EngineNames(unittest.TestCase):
    def test_no_public_type_clashes(self):
        ours = {line.partition(":")[0] for line in read("csharp.txt")}
        self.assertIn("WorldEventType", ours)
        for namespace, names in NAMES.items():
            advice = f"{namespace} has these; add them to RENAMED in tools/bindings/csharp.py"
            self.assertEqual(ours & set(names.split()), set(), advice)
