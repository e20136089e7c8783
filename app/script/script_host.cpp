#include "app/script/script_host.h"

#include "app/script/script_source.h"
#include "app/script/system_process.h"
#include "core/base/heap.h"
#include "core/base/input_error.h"

#include <QCoreApplication>
#include <QJSEngine>
#include <QRegularExpression>
#include <QThread>

#include <cstdlib>
#include <iostream>
#include <sstream>

namespace grundyscope {
namespace {

/// Gives the script its globals, and returns the function that collects what it filled in.
/// That keeps its own copies of the built-ins, since the script may reuse their names.
constexpr const char* scriptPrelude = R"js(
(function (global, n) {
    const { Float64Array, Number } = global, keys = Object.keys, isArray = Array.isArray;
    const functions = { min: Math.min, max: Math.max };

    // The engine's cube root of 3375 is below 15, and its sort shuffles equal items.
    const { cbrt, round } = Math, sort = Array.prototype.sort;
    Math.cbrt = x => { const root = cbrt(x), whole = round(root); return whole * whole * whole === x ? whole : root; };
    Array.prototype.sort = function (compare) {
        if (compare === undefined) return sort.call(this);
        const items = Array.from(this, (item, place) => ({ item, place }));
        const order = (a, b) => a === undefined || b === undefined ? (a === undefined) - (b === undefined) : compare(a, b);
        sort.call(items, (a, b) => order(a.item, b.item) || a.place - b.place);
        items.forEach((each, place) => { this[place] = each.item; });
        return this;
    };

    for (const name of Object.getOwnPropertyNames(Math)) global[name] = Math[name];
    const tables = global.grundyscopeTables = { min: [], max: [] };
    global.n = n;
    let cellsSet = 0;

    function copy(name, out, start) {
        const table = tables[name], unset = name === "min" ? 1 : Infinity;
        if (keys(functions[name]).length > 0)
            throw `${name}[i] was set on the function ${name}(a, b): write this.${name}[i], and inside a ` +
                  `function of your own use an arrow function, which keeps "this"`;
        if (typeof table !== "object" || table === null)
            throw `this.${name} must be an array with a cell for each heap: set this.${name}[i]`;
        for (let i = 0; i <= n; i++) {
            const cell = table[i];
            if (i > 0 && cell !== undefined) cellsSet++;
            out[start + i] = typeof cell === "number" ? cell : cell === undefined ? unset
                           : typeof cell === "object" || cell === "" ? NaN : Number(cell);
        }
    }
    return function () {
        try {
            const out = new Float64Array(2 * (n + 1));
            copy("min", out, 0);
            copy("max", out, n + 1);
            const stray = keys(tables).find(name => name !== "min" && name !== "max" && isArray(tables[name]));
            if (cellsSet === 0 && stray) throw `there is no table this.${stray}: a script fills this.min and this.max`;
            if (cellsSet === 0 && n > 0 && !(tables.min.length > n + 1 || tables.max.length > n + 1))
                throw `it sets no cell for the heaps up to ${n}: assign to this.max[i] or this.min[i]`;
            return out.buffer;
        } catch (fault) {
            return `${fault}`;
        }
    };
})
)js";

constexpr const char* scriptFileName = "script";

/// The engine gives no column for a fault at run time. This is that of the name in the message, if the line has it,
/// or else of the line's first word.
qsizetype likelyColumn(const QString& line, const QString& message)
{
    static const QRegularExpression named(R"((\w+) is not (?:defined|a function)|'(\w+)')");
    const QRegularExpressionMatch match = named.match(message);
    const QString name = match.captured(match.lastCapturedIndex());
    const qsizetype found = name.isEmpty() ? -1 : line.indexOf(QRegularExpression("\\b" + name + "\\b"));
    return std::max<qsizetype>(found >= 0 ? found : line.indexOf(QRegularExpression("\\S")), 0) + 1;
}

/// A cell of `this.name`, where the name is neither a table nor one that the script has set.
QRegularExpressionMatch misspeltTableIn(const QString& line, const QString& script)
{
    static const QRegularExpression cell(R"(\bthis\.(?!(?:min|max)\b)(\w+)\s*\[)");
    for (const QRegularExpressionMatch& match : cell.globalMatch(line))
        if (!script.contains(QRegularExpression(R"(\bthis\.)" + match.captured(1) + R"(\s*=(?!=))"))) return match;
    return {};
}

/// `frames` are "function:line:column:file", innermost first.
InputError scriptFault(const QJSValue& thrown, const QStringList& frames, const ScriptSource& source)
{
    constexpr qsizetype longestMessage = 300;
    QString message = thrown.toString().left(longestMessage).simplified();
    if (!thrown.isError()) message.prepend("the script threw ");

    static const QRegularExpression framePattern(QString(R"(:(-?\d+):(-?\d+):.*%1$)").arg(scriptFileName));
    const QRegularExpressionMatch frame = framePattern.match(frames.value(0));
    if (!frame.hasMatch()) return InputError(message.toStdString());

    // The line that opens the wrapping function comes first.
    ScriptSource::Spot spot{std::max(std::abs(frame.captured(1).toInt()) - 1, 1), frame.captured(2).toInt()};
    const QStringList lines = source.text().split(u'\n');
    if (spot.line > source.lineCount()) {
        for (spot.line = source.lineCount(); spot.line > 1 && lines[spot.line - 1].trimmed().isEmpty();) --spot.line;
        spot.column = lines[spot.line - 1].size() + 1;
        if (thrown.errorType() == QJSValue::SyntaxError)
            message = "SyntaxError: the script ends with a statement unfinished or its brackets unbalanced";
    }
    if (const QRegularExpressionMatch table = misspeltTableIn(lines[spot.line - 1], source.text());
        table.hasMatch() && thrown.errorType() == QJSValue::TypeError) {
        message = QString("there is no table this.%1: a script fills this.min and this.max").arg(table.captured(1));
        spot.column = table.capturedStart() + 1;
    }
    if (spot.column < 1) spot.column = likelyColumn(lines[spot.line - 1], message);

    spot = source.original(spot);
    return InputError(message.toStdString(),
                      {.line = static_cast<std::size_t>(spot.line), .column = static_cast<std::size_t>(spot.column)});
}

/// Runs a script in this process. `engine` must be new: a bare one reaches no file
/// and no network. Returns the doubles that scriptProtocol describes. Throws InputError.
QByteArray evaluateScript(QJSEngine& engine, const QString& script, Heap lastHeap)
{
    const QJSValue collect = engine.evaluate(scriptPrelude).call({engine.globalObject(), static_cast<int>(lastHeap)});

    // In a function, `this` can differ from the global object, where min and max are Math's.
    const ScriptSource source(script);
    QStringList frames;
    const QJSValue result = engine.evaluate("(function () {\n" + source.text() + "\n}).call(grundyscopeTables)",
                                            scriptFileName, 1, &frames);
    if (result.isError() || !frames.isEmpty()) throw scriptFault(result, frames, source);

    const QJSValue tables = collect.call();
    if (tables.isString()) throw InputError(tables.toString().simplified().toStdString());
    return tables.toVariant().toByteArray();
}

/// The engine's default of 1,234 calls is too few for a recursive definition. Both stacks have room for these.
constexpr int deepestCall = 20'000;
constexpr int scriptStackBytes = 64 << 20;

/// Ends the process itself: freeing a large JavaScript heap would only keep the parent waiting.
[[noreturn]] void serveScript(Heap lastHeap, std::size_t bytes)
{
    std::ostringstream script;
    script << std::cin.rdbuf();
    QJSEngine engine;
    limitMemory(bytes);
    try {
        const QByteArray tables = evaluateScript(engine, QString::fromStdString(script.str()), lastHeap);
        std::cout.write(tables.data(), tables.size()).flush();
        std::_Exit(0);
    } catch (const InputError& error) {
        std::cerr << scriptProtocol::faultMark << error.place().line << ' ' << error.place().column << ' '
                  << error.reason() << '\n';
        std::_Exit(scriptProtocol::faultExit);
    }
}

} // namespace

std::optional<int> runAsScriptHost(int argc, char** argv)
{
    if (argc != 5 || argv[1] != scriptProtocol::flag) return std::nullopt;
    if (!bindToParent(QByteArray(argv[2]).toLongLong())) return 1;

    qputenv("QV4_MAX_CALL_DEPTH", QByteArray::number(deepestCall));
    qputenv("QV4_JS_MAX_STACK_SIZE", QByteArray::number(scriptStackBytes / 4));
    const QCoreApplication application(argc, argv);
    const std::unique_ptr<QThread> thread(
        QThread::create(serveScript, QByteArray(argv[3]).toLongLong(), QByteArray(argv[4]).toULongLong()));
    thread->setStackSize(scriptStackBytes);
    thread->start();
    thread->wait();
    return 1;
}

} // namespace grundyscope
