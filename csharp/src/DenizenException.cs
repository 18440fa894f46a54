using System;

namespace Denizen
{
    /// <summary>Why a call failed.</summary>
    public enum ErrorCode
    {
        /// <summary>An argument or a file's content makes no sense.</summary>
        Invalid = 1,
        /// <summary>A stale id, or a name that nothing has.</summary>
        NotFound = 2,
        /// <summary>The body does not fit there.</summary>
        NoFit = 3,
        /// <summary>Past one of the stated limits.</summary>
        Limit = 4,
        /// <summary>A file could not be read or written.</summary>
        IO = 5,
        /// <summary>A save is from a newer format or from another dungeon.</summary>
        Mismatch = 6,
        /// <summary>Memory ran out. Dispose of the object that the call could change.</summary>
        Memory = 100,
        /// <summary>The library has a fault. Dispose of the object that the call could change.</summary>
        Internal = 101,
    }

    /// <summary>The library refused a call, which has therefore changed nothing.</summary>
    public sealed class DenizenException : Exception
    {
        internal DenizenException(ErrorCode code, string message, string jsonPointer) : base(message)
        {
            Code = code;
            JsonPointer = jsonPointer;
        }

        /// <summary>The sort of failure.</summary>
        public ErrorCode Code { get; }

        /// <summary>The value at fault in a dungeon, such as <c>/floors/0/id</c>, or empty.</summary>
        public string JsonPointer { get; }
    }
}
