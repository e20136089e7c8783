#include "app/script/script_launcher.h"

#include "app/script/script_host.h"
#include "core/base/input_error.h"
#include "core/base/memory.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

#include <fmt/format.h>

#include <sstream>

namespace grundyscope {
namespace {

/// How often a waiting launcher looks at its clock and its stop token.
constexpr int pollMilliseconds = 10;

/// The child process, killed on every way out.
class ScriptProcess : public QProcess {
public:
    ~ScriptProcess() override
    {
        kill();
        waitForFinished(-1);
    }
};

/// Moves the whole numbers of doubles that have arrived into the tables, min first.
void receiveTables(QProcess& child, BoundTables& tables, std::size_t size)
{
    for (std::vector<double>* table : {&tables.min, &tables.max}) {
        const std::size_t had = table->size();
        const std::size_t count = std::min<std::size_t>(size - had, child.bytesAvailable() / sizeof(double));
        if (count == 0) continue;
        table->reserve(size);
        table->resize(had + count);
        child.read(reinterpret_cast<char*>(table->data() + had), static_cast<qint64>(count) * qint64{sizeof(double)});
    }
}

InputError faultIn(const std::string& report, const std::string& script)
{
    std::istringstream fields(report);
    Place place{.source = "script"};
    std::string reason;
    fields >> place.line >> place.column >> std::ws;
    std::getline(fields, reason);

    constexpr std::size_t longestShownLine = 1'000;
    std::istringstream lines(script);
    for (std::size_t line = 0; line < place.line; ++line) std::getline(lines, place.text);
    if (place.text.ends_with('\r')) place.text.pop_back();
    if (place.text.size() > longestShownLine) place.text.clear();
    return InputError(reason, place);
}

std::string sizeInWords(std::size_t bytes)
{
    return bytes % (1 << 30) == 0 ? fmt::format("{} GiB", bytes >> 30) : fmt::format("{} MiB", bytes >> 20);
}

std::string reasonOfTimeOut(const std::string& script, double seconds)
{
    const bool usesMap = QString::fromStdString(script).contains(QRegularExpression(R"(\bnew\s+(Map|Set)\b)"));
    return fmt::format("stopped at the time limit of {} s: {}look for an endless loop, lower N, or allow more seconds "
                       "with --script-timeout",
                       seconds,
                       usesMap ? "a large Map or Set is slow in this engine, so keep a memo in an array; or " : "");
}

} // namespace

BoundTables runScript(const std::string& script, Heap lastHeap, const Progress& progress, const ScriptOptions& options)
{
    const Place place{.source = "script"};
    const auto size = static_cast<std::size_t>(lastHeap) + 1;
    requireMemory(2 * size * sizeof(double), "the script's tables");

    ScriptProcess child;
    child.start(QString::fromStdString(options.program),
                {QString::fromUtf8(scriptProtocol::flag), QString::number(QCoreApplication::applicationPid()),
                 QString::number(lastHeap), QString::number(options.bytes)});
    if (!child.waitForStarted(-1))
        throw std::runtime_error("cannot start a process for the script: " + child.errorString().toStdString());
    child.write(script.data(), std::ssize(script));
    child.closeWriteChannel();

    BoundTables tables;
    const QDeadlineTimer deadline(static_cast<qint64>(options.seconds * 1000));
    while (child.state() != QProcess::NotRunning) {
        progress.check();
        if (deadline.hasExpired()) throw InputError(reasonOfTimeOut(script, options.seconds), place);
        child.waitForFinished(pollMilliseconds);
        receiveTables(child, tables, size);
    }

    const bool hasExited = child.exitStatus() == QProcess::NormalExit;
    if (hasExited && child.exitCode() == 0 && tables.max.size() == size) return tables;

    const std::string messages = child.readAllStandardError().toStdString();
    const std::size_t mark = messages.find(scriptProtocol::faultMark);
    if (hasExited && child.exitCode() == scriptProtocol::faultExit && mark != std::string::npos)
        throw faultIn(messages.substr(mark + scriptProtocol::faultMark.size()), script);
    throw InputError(fmt::format("crashed: it passed its {} of memory, or overflowed the stack by endless recursion",
                                 sizeInWords(options.bytes)),
                     place);
}

} // namespace grundyscope
