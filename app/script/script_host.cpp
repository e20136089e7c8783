#include "app/script/script_host.h"

#include "app/script/script_engine.h"
#include "app/script/script_protocol.h"
#include "core/base/input_error.h"

#include <QCoreApplication>
#include <QThread>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <iostream>
#include <sstream>

namespace grundyscope {
namespace {

/// The engine's default of 1,234 calls is too few for a recursive definition. Both stacks have room for these.
constexpr int deepestCall = 20'000;
constexpr int scriptStackBytes = 64 << 20;

/// False if the parent has died already.
bool bindToParent(pid_t parent)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NAME, "grundyscope-js");
    // If the machine runs out of memory, this process should go and not the window.
    std::ofstream("/proc/self/oom_score_adj") << 1000;
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    return getppid() == parent;
}

/// Allows `bytes` beyond what is mapped already, which under a sanitizer is terabytes.
void limitMemory(std::size_t bytes)
{
    std::size_t mappedPages = 0;
    std::ifstream("/proc/self/statm") >> mappedPages;
    rlimit limit{};
    getrlimit(RLIMIT_AS, &limit);
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, mappedPages * sysconf(_SC_PAGESIZE) + bytes);
    setrlimit(RLIMIT_AS, &limit);
}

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
        _exit(0);
    } catch (const InputError& error) {
        std::cerr << scriptProtocol::faultMark << error.place().line << ' ' << error.place().column << ' '
                  << error.reason() << '\n';
        _exit(scriptProtocol::faultExit);
    }
}

} // namespace

std::optional<int> runAsScriptHost(int argc, char** argv)
{
    if (argc != 5 || argv[1] != scriptProtocol::flag) return std::nullopt;
    if (!bindToParent(QByteArray(argv[2]).toInt())) return 1;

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
