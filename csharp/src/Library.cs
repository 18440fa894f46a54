using System;

namespace Denizen
{
    /// <summary>The calls that belong to no object.</summary>
    public static partial class Library
    {
        // Not "denizen": on Windows that would be this assembly's own file.
        internal const string File = "libdenizen";

        private static string? version;

        /// <summary>The native library's version, such as "1.2.3".</summary>
        public static string Version => Load();

        internal static string Load()
        {
            try
            {
                return version ??= Call.Text(Native.denizen_version());
            }
            catch (Exception cause) when (cause is DllNotFoundException || cause is BadImageFormatException)
            {
                throw new DllNotFoundException(
                    "Denizen's native library could not be loaded. Put libdenizen.so (Linux) or " +
                    "libdenizen.dll (Windows), built for this processor, beside Denizen.dll.", cause);
            }
        }
    }
}
