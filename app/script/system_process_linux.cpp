#include "app/script/system_process.h"

#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>

namespace grundyscope {

std::string ownProgramPath()
{
    // With no loader below it, this process is the loader itself, and was given the program as an argument.
    return getauxval(AT_BASE) == 0 ? program_invocation_name : "/proc/self/exe";
}

bool bindToParent(std::int64_t parent)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NAME, "grundyscope-js");
    std::ofstream("/proc/self/oom_score_adj") << 1000; // If memory runs out, this goes before its parent.
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    return getppid() == parent;
}

void limitMemory(std::size_t bytes)
{
    std::size_t mappedPages = 0;
    std::ifstream("/proc/self/statm") >> mappedPages;
    rlimit limit{};
    getrlimit(RLIMIT_AS, &limit);
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, mappedPages * sysconf(_SC_PAGESIZE) + bytes);
    setrlimit(RLIMIT_AS, &limit);
}

} // namespace grundyscope
