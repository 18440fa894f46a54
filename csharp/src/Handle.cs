using System;
using System.Runtime.InteropServices;

namespace Denizen
{
    /// <summary>Owns one object of the native library.</summary>
    internal abstract class Handle : SafeHandle
    {
        private readonly string owner;

        protected Handle(IntPtr made, string owner) : base(IntPtr.Zero, true)
        {
            this.owner = owner;
            SetHandle(made);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>The size of its last list, so that the next need not be asked for twice.</summary>
        public long ListBytes { get; set; }

        /// <summary>Keeps the object until <c>DangerousRelease</c>, even if it is disposed meanwhile.</summary>
        public IntPtr Hold()
        {
            if (IsClosed) throw new ObjectDisposedException(owner);
            bool held = false;
            DangerousAddRef(ref held);
            return handle;
        }

        protected abstract void Destroy(IntPtr it);

        protected override bool ReleaseHandle()
        {
            Destroy(handle);
            return true;
        }
    }
}
