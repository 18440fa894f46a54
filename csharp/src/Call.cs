using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Denizen
{
    /// <summary>
    /// What one call of the native library needs until its result has been read: the objects that
    /// it uses, and native copies of its arguments. It takes nothing from the managed heap.
    /// </summary>
    internal unsafe ref struct Call
    {
        private const int LeastListBytes = 4096;
        private const int BlockHeader = 16;

        private readonly Handle? owner;
        private Handle? held;
        private Handle? alsoHeld;
        private IntPtr blocks; // Each begins with the address of the one before.
        private long listBytes;

        public Call(Handle? owner)
        {
            if (owner is null) Library.Load();
            this.owner = owner;
            held = alsoHeld = null;
            blocks = IntPtr.Zero;
            listBytes = Math.Max(LeastListBytes, owner?.ListBytes ?? 0);
        }

        public void Dispose()
        {
            held?.DangerousRelease();
            alsoHeld?.DangerousRelease();
            while (blocks != IntPtr.Zero)
            {
                IntPtr block = blocks;
                blocks = *(IntPtr*)block;
                Marshal.FreeHGlobal(block);
            }
        }

        public static void Check(int code)
        {
            if (code == 0) return;
            throw new DenizenException(
                (ErrorCode)code, Text(Native.denizen_error_message()), Text(Native.denizen_error_pointer()));
        }

        public static bool Found(int code)
        {
            if (code == (int)ErrorCode.NotFound) return false;
            Check(code);
            return true;
        }

        // ---- Arguments

        public IntPtr Hold(Handle? handle, string what)
        {
            if (handle is null) throw new ArgumentNullException(what);
            if (handle == held || handle == alsoHeld) return handle.DangerousGetHandle();
            IntPtr address = handle.Hold();
            if (held is null) held = handle;
            else alsoHeld = handle;
            return address;
        }

        /// <summary>Never null, since to the library a null list is not always an empty one.</summary>
        public T* Room<T>(long count) where T : unmanaged
        {
            IntPtr block = Marshal.AllocHGlobal((IntPtr)(BlockHeader + (count * sizeof(T))));
            *(IntPtr*)block = blocks;
            blocks = block;
            return (T*)(block + BlockHeader);
        }

        public T* One<T>(T value) where T : unmanaged
        {
            T* room = Room<T>(1);
            *room = value;
            return room;
        }

        public T* Copy<T>(ReadOnlySpan<T> values) where T : unmanaged
        {
            T* room = Room<T>(values.Length);
            values.CopyTo(new Span<T>(room, values.Length));
            return room;
        }

        /// <summary>Text that goes with its size, and so may hold anything.</summary>
        public IntPtr Source(string text, string what, out nuint size)
        {
            int count = Encoding.UTF8.GetByteCount(text ?? throw new ArgumentNullException(what));
            byte* room = Room<byte>(count + 1L);
            room[Encoding.UTF8.GetBytes(text, new Span<byte>(room, count))] = 0;
            size = (nuint)count;
            return (IntPtr)room;
        }

        public IntPtr Text(string text, string what) => Source(WithoutNul(text, what), what, out _);

        public static void Text(string text, Span<byte> room, string what)
        {
            if (Encoding.UTF8.GetByteCount(WithoutNul(text, what)) >= room.Length)
                throw new DenizenException(ErrorCode.Limit, $"{what} is too long", "");
            room[Encoding.UTF8.GetBytes(text, room)] = 0;
        }

        public IntPtr* Texts(string[] texts, string what)
        {
            IntPtr* first = Room<IntPtr>(texts.Length);
            for (int i = 0; i < texts.Length; ++i) first[i] = Text(texts[i], what);
            return first;
        }

        public static void Need<T>(List<T>? values, int count, string what)
        {
            if (values?.Count != count) throw new ArgumentException($"It must have {count} elements.", what);
        }

        /// <summary>The library would stop reading there, and so take it for another name.</summary>
        private static string WithoutNul(string text, string what)
        {
            if (text is null) throw new ArgumentNullException(what);
            return text.Contains('\0') ? throw new ArgumentException("It holds a NUL.", what) : text;
        }

        // ---- Results

        /// <summary>A struct that begins with its own size, and is otherwise zero.</summary>
        public static T Sized<T>() where T : unmanaged
        {
            T value = default;
            *(uint*)&value = (uint)sizeof(T);
            return value;
        }

        public void Expect<T>(nuint count) where T : unmanaged =>
            listBytes = Math.Max(listBytes, (long)count * sizeof(T));

        public T* List<T>(bool sized, out nuint capacity) where T : unmanaged
        {
            capacity = (nuint)(listBytes / sizeof(T));
            T* first = Room<T>((long)capacity);
            if (sized) *first = Sized<T>();
            return first;
        }

        public bool Outgrown<T>(nuint count) where T : unmanaged
        {
            long needed = (long)count * sizeof(T);
            if (owner != null) owner.ListBytes = 2 * needed;
            if (needed <= listBytes) return false;
            listBytes = needed;
            return true;
        }

        public static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text) ?? "";

        public static string[] Texts(IntPtr* first, nuint count)
        {
            var texts = new string[(int)count];
            for (int i = 0; i < texts.Length; ++i) texts[i] = Text(first[i]);
            return texts;
        }

        public static byte[] TakeBytes(IntPtr buffer)
        {
            try
            {
                int size = checked((int)Native.denizen_buffer_size(buffer));
                return new ReadOnlySpan<byte>((void*)Native.denizen_buffer_data(buffer), size).ToArray();
            }
            finally
            {
                Native.denizen_buffer_destroy(buffer);
            }
        }

        public static string TakeText(IntPtr buffer) => Encoding.UTF8.GetString(TakeBytes(buffer));
    }
}
