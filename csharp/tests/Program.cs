// Runs each public method of Cases, in a copy of examples/data. It needs no package but Denizen.
using System;
using System.Linq;
using System.Reflection;
using Denizen;
using Denizen.Tests;

if (args.Contains("--without-library"))
{
    foreach (Action call in new Action[] { () => Dungeon.Parse("."), () => _ = new Kind(), () => Library.RuleTable() })
        Expect.Says(Expect.Throws<DllNotFoundException>(call).Message, "beside Denizen.dll");
    return 0;
}

MethodInfo[] cases = typeof(Cases).GetMethods(BindingFlags.Public | BindingFlags.Static);
int failed = 0;
foreach (MethodInfo each in cases)
{
    try
    {
        each.Invoke(null, null);
    }
    catch (TargetInvocationException failure)
    {
        Console.WriteLine($"{each.Name}: {failure.InnerException}");
        ++failed;
    }
}
Console.WriteLine($"{cases.Length - failed} of {cases.Length} passed");
return failed;
