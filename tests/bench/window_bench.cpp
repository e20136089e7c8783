#include "ui/figure/export/figure_export.h"
#include "ui/files/built_in.h"
#include "ui/panels/lane/lane_view.h"
#include "ui/panels/plots/plot_area.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QDeadlineTimer>
#include <QMouseEvent>
#include <QProcess>
#include <QSlider>

#include <benchmark/benchmark.h>

#include <cmath>
#include <numeric>

namespace grundyscope {
namespace {

/// The real window at 1280 × 720 on a preset, with its first plot drawn.
class TimedWindow {
public:
    TimedWindow(const char* preset, Heap lastHeap) : document(studyOf(preset, lastHeap), {}), window(document)
    {
        window.resize(1280, 720);
        window.show();
        awaitFrame();
    }

    template <class Condition> static void runUntil(Condition isDone)
    {
        QTimer wake; // So that a condition which no event announces is seen too.
        wake.start(1);
        for (QApplication::processEvents(); !isDone();) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents(); // The paint.
    }

    void awaitFrame() const
    {
        runUntil(
            [this] { return !document.isStale() && !area.isDrawing() && area.drawnResults() == document.results(); });
    }

    /// The findings come after the frame.
    void awaitRest()
    {
        runUntil([this] { return !document.jobs().isBusy(); });
    }

    void setLastHeap(Heap lastHeap)
    {
        document.edit("N", [&](Inputs& inputs) { inputs.lastHeap = lastHeap; });
    }

    Document document;
    MainWindow window;
    PlotArea& area = *window.findChild<PlotArea*>();

private:
    static Study studyOf(const char* preset, Heap lastHeap)
    {
        static std::once_flag styled;
        std::call_once(styled, setUpAppearance);
        Study study = findPreset(builtInPresets(), preset).study();
        study.inputs.lastHeap = lastHeap;
        return study;
    }
};

double millisecondsOf(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// One step follows the frame of the one before, as in a drag.
void sliderStep(benchmark::State& state)
{
    TimedWindow open("max-fraction", state.range(0));
    auto* slider = open.window.findChild<QSlider*>("slider-k");
    slider->setSliderDown(true);
    for (int step = 0; [[maybe_unused]] auto iteration : state) {
        slider->setValue(4 + step++ % 10);
        open.awaitFrame();
    }
}

/// One step of a stroke across the lane, from the move of the pointer until plots and lane are painted.
void strokeStep(benchmark::State& state)
{
    TimedWindow open("max-half", state.range(0));
    open.awaitRest();
    auto& lane = *open.window.findChild<LaneView*>();
    const QRect room = lane.picture().pane.rect;
    const auto send = [&](QEvent::Type type, int step) {
        const double x = room.left() + 10 + (room.width() - 20.0) * step / static_cast<double>(state.max_iterations);
        const QPointF point(
            x,
            lane.picture().pane.pointOf(0, lane.picture().pane.placeAt(x) * (0.45 + 0.1 * std::sin(step / 4.0))).y());
        QMouseEvent event(type, point, point, Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(&lane, &event);
    };
    send(QEvent::MouseButtonPress, 0);
    double slowest = 0;
    for (int step = 0; [[maybe_unused]] auto iteration : state) {
        QElapsedTimer sinceMove;
        sinceMove.start();
        send(QEvent::MouseMove, ++step);
        open.awaitFrame();
        TimedWindow::runUntil([&] { return !lane.isDrawing(); });
        slowest = std::max(slowest, millisecondsOf(sinceMove));
    }
    send(QEvent::MouseButtonRelease, 0);
    state.counters["slowest_ms"] = slowest;
    state.counters["edits"] = static_cast<double>(open.document.inputs().rule.edits.size());
}

/// Build from start to end, as the window plays it.
void buildFrames(benchmark::State& state)
{
    TimedWindow open("max-half", state.range(0));
    open.awaitRest();
    std::vector<double> gaps;
    QElapsedTimer sinceFrame;
    const auto counting = QObject::connect(&open.area, &FigureView::drawn, [&] {
        if (sinceFrame.isValid()) gaps.push_back(millisecondsOf(sinceFrame));
        sinceFrame.start();
    });
    for ([[maybe_unused]] auto iteration : state) {
        auto* play = open.window.findChild<QAction*>("playBuild");
        play->trigger();
        TimedWindow::runUntil([&] { return !play->isChecked(); });
    }
    QObject::disconnect(counting);
    state.counters["frames_a_second"] = 1000 * static_cast<double>(gaps.size()) / std::reduce(gaps.begin(), gaps.end());
    state.counters["longest_gap_ms"] = std::ranges::max(gaps);
}

/// Nearly all of the terms are in view.
void zoomFrame(benchmark::State& state)
{
    const Heap lastHeap = state.range(0);
    TimedWindow open("max-fraction", lastHeap);
    open.awaitRest();
    double slowestMove = 0;
    for (Heap step = 0; [[maybe_unused]] auto iteration : state) {
        QElapsedTimer sinceGesture;
        sinceGesture.start();
        const HeapRange range{++step, lastHeap};
        open.area.navigator().moveTo(range);
        TimedWindow::runUntil([&] { return open.area.figure().scene.range == range; });
        slowestMove = std::max(slowestMove, millisecondsOf(sinceGesture));
        open.awaitFrame();
    }
    state.counters["moved_ms"] = slowestMove;
}

/// One loop of the endless zoom as the window plays it. The time is the longest gap between two frames of the dive.
void endlessZoom(benchmark::State& state)
{
    TimedWindow open("gray", state.range(0));
    open.awaitRest();
    std::vector<double> gaps;
    QElapsedTimer sinceFrame;
    ZoomMoment last;
    bool hasLooped = false;
    const auto counting = QObject::connect(&open.area, &FigureView::drawn, [&] {
        const ZoomMoment now = open.area.spec().zoom.value_or(ZoomMoment{});
        if (last.dived > 0 && last.dived < 1) gaps.push_back(millisecondsOf(sinceFrame));
        sinceFrame.start();
        hasLooped |= now.dived < last.dived;
        last = now;
    });
    for ([[maybe_unused]] auto iteration : state) {
        auto* play = open.window.findChild<QAction*>("playZoom");
        play->trigger();
        TimedWindow::runUntil([&] { return hasLooped || !play->isChecked(); });
        if (gaps.empty()) {
            state.SkipWithError("the zoom did not play");
            break;
        }
        std::ranges::sort(gaps);
        state.SetIterationTime(gaps.back() / 1000);
        state.counters["median_ms"] = gaps[gaps.size() / 2];
    }
    QObject::disconnect(counting);
}

/// The longest gap between two turns of the event loop, through new terms, a selection, a zoom, a peel and exports.
void longestStall(benchmark::State& state)
{
    TimedWindow open("max-fraction", 1000);
    Document& document = open.document;
    open.awaitRest();
    JobRunner exports(document.jobs(), "Exporting");

    double longest = 0;
    QElapsedTimer sinceTurn;
    QTimer turns;
    QObject::connect(&turns, &QTimer::timeout, [&] {
        longest = std::max(longest, millisecondsOf(sinceTurn));
        sinceTurn.start();
    });
    for ([[maybe_unused]] auto iteration : state) {
        sinceTurn.start();
        turns.start(1);
        open.setLastHeap(state.range(0));
        open.awaitFrame();
        document.selectHeap(state.range(0) / 2);
        open.area.navigator().zoom(0.5);
        open.awaitFrame();
        for (const FigureFormat format : {FigureFormat::Png, FigureFormat::Pdf, FigureFormat::Svg}) {
            Study study = document.study();
            study.figure.format = format;
            startFigureJob(
                exports, open.area.spec(), study,
                [](const ExportDraft& draft, const Progress&) { return draft.encode(); }, [](const QByteArray&) {});
            TimedWindow::runUntil([&] { return !exports.isBusy(); });
        }
        document.changeView([](View& view) { view.peels = 1; });
        open.awaitRest();
        open.setLastHeap(1000);
        open.awaitRest();
    }
    state.SetIterationTime(longest / 1000);
}

/// From Cancel at N = 10⁹ until the same worker has computed a small N and that is drawn.
void cancelTakesEffect(benchmark::State& state)
{
    TimedWindow open("waves", 1000);
    for (Heap round = 1; [[maybe_unused]] auto iteration : state) {
        open.setLastHeap(1'000'000'000);
        const QDeadlineTimer underWay(400);
        TimedWindow::runUntil([&] { return underWay.hasExpired(); });

        QElapsedTimer sinceCancel;
        sinceCancel.start();
        open.document.jobs().cancelAll();
        open.setLastHeap(1000 + round++);
        open.awaitFrame();
        state.SetIterationTime(millisecondsOf(sinceCancel) / 1000);
    }
}

void openWindow(benchmark::State& state)
{
    for ([[maybe_unused]] auto iteration : state) const TimedWindow open("max-half", 1000);
}

/// The whole life of a new process that does openWindow, so its loading, its fonts and its exit count too.
void startToFirstPlot(benchmark::State& state)
{
    for ([[maybe_unused]] auto iteration : state) {
        QProcess child;
        child.start(QApplication::applicationFilePath(), {"--benchmark_filter=window/open"});
        if (!child.waitForFinished() || child.exitCode() != 0) state.SkipWithError("the child failed");
    }
}

BENCHMARK(sliderStep)
    ->Name("window/slider")
    ->Arg(1'000'000)
    ->Arg(10'000'000)
    ->Iterations(20)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(strokeStep)
    ->Name("window/stroke")
    ->Arg(10'000)
    ->Arg(1'000'000)
    ->Iterations(60)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(buildFrames)
    ->Name("window/build")
    ->Arg(1'000)
    ->Arg(1'000'000)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(zoomFrame)
    ->Name("window/zoom")
    ->Arg(100'000'000)
    ->Iterations(10)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(endlessZoom)
    ->Name("window/endless_zoom")
    ->Arg(10'000)
    ->Arg(100'000)
    ->Arg(1'000'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(longestStall)
    ->Name("window/stall")
    ->Arg(10'000)
    ->Arg(100'000'000)
    ->Arg(1'000'000'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(cancelTakesEffect)->Name("window/cancel")->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(openWindow)->Name("window/open")->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(startToFirstPlot)->Name("window/start")->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace grundyscope
