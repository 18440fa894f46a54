using System;
using System.Collections.Generic;

namespace Denizen.Tests
{
    internal static class Expect
    {
        public static void True(bool holds) => Equal(true, holds);

        public static void Equal<T>(T wanted, T found)
        {
            if (!EqualityComparer<T>.Default.Equals(wanted, found))
                throw new InvalidOperationException($"expected {wanted}, not {found}");
        }

        public static void All<T>(IEnumerable<T> found, params T[] wanted) =>
            Equal(string.Join(" ", wanted), string.Join(" ", found));

        public static void Says(string text, string part)
        {
            if (!text.Contains(part)) throw new InvalidOperationException($"\"{text}\" lacks \"{part}\"");
        }

        public static T Throws<T>(Action call) where T : Exception
        {
            try
            {
                call();
            }
            catch (T thrown)
            {
                return thrown;
            }
            throw new InvalidOperationException($"expected a {typeof(T).Name}");
        }

        public static void Refused(ErrorCode code, string words, Action call)
        {
            var thrown = Throws<DenizenException>(call);
            Equal(code, thrown.Code);
            Says(thrown.Message, words);
        }
    }
}
