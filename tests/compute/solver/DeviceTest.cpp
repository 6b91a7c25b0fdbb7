#include "compute/solver/devices/SelfTest.h"
#include "compute/solver/devices/TestModels.h"
#include "compute/solver/devices/Trials.h"
#include "compute/solver/devices/Tuner.h"
#include "compute/verify/bench/Bisection.h"
#include "model/core/Files.h"
#include "model/core/Installation.h"
#include "model/core/Parallel.h"
#include "tests/support/Testing.h"

using namespace floodline;

/// The OpenCL back end on a real device, made to look like a smaller one where the test needs that.
class DeviceTest : public QObject {
    Q_OBJECT

    /// Fast and wrong: puts every level a centimetre too high.
    class FaultyEngine final : public Engine {
    public:
        std::string name() const override { return "faulty"; }
        Precision precision() const override { return Precision::Double; }
        void prepare(std::span<const Solid> solids, Workload workload) override { m_host->prepare(solids, workload); }
        std::vector<Immersion> levels(std::span<const Solid> solids, std::span<const LevelQuery> queries,
                                      const Progress& progress) override {
            std::vector<Immersion> results = m_host->levels(solids, queries, progress);
            results.back().level += 0.01;
            return results;
        }
        std::vector<FloatResult> floating(std::span<const Solid>, std::span<const FloatProblem>, const CurveRequest&,
                                          const Progress&) override {
            throw DeviceError("It crashed.");
        }

    private:
        std::unique_ptr<Engine> m_host = makeCpuEngine(Precision::Double, 1);
    };

    static OpenClSettings defaults() { return {findDevice({})}; }

    static std::vector<FloatResult> floatOn(Engine& engine, const FloatingTrial& trial, const Progress& progress = {}) {
        engine.prepare(trial.solids, {Workload::Kind::Floating, trial.loadings.size()});
        return engine.floating(trial.solids, trial.loadings, trial.curve, progress);
    }

    static bool solvesABox(const OpenClSettings& settings) {
        const Solid tank(boxMesh({{0, 0, 0}, {2, 2, 2}}));
        const LevelQuery query{0, LevelQuery::Given::Volume, 6.0};
        const std::unique_ptr<Engine> engine = makeOpenClEngine(settings);
        engine->prepare({&tank, 1}, {Workload::Kind::Levels, 1});
        return std::abs(engine->levels({&tank, 1}, {&query, 1}, {}).front().level - 1.5) < 1e-5;
    }

private slots:
    void aMissingDeviceIsAnError() { QVERIFY_THROWS_EXCEPTION(DeviceError, findDevice(99)); }

    void rivalGpusAreMeasured() {
        using enum DeviceInfo::Type;
        const std::vector<DeviceInfo> devices{
            {.index = 0, .type = Cpu, .hasDoubles = true},
            {.index = 1, .type = Gpu, .units = 96, .clockMegahertz = 1400, .hasDoubles = true},
            {.index = 2, .type = Gpu, .units = 20, .clockMegahertz = 1700, .hasDoubles = true},
            {.index = 3, .type = Gpu},
            {.index = 4, .type = Gpu, .hasDoubles = true, .language = {1, 1}}};
        const auto laterIsFaster = [](const DeviceInfo& device) { return 1.0 + device.index; };
        QCOMPARE(bestDevice(devices, {}, laterIsFaster).index, 2U);
        QCOMPARE(bestDevice(devices, Precision::Single, laterIsFaster).index, 3U);
        QCOMPARE(bestDevice({devices[0], devices[1]}, {}, {}).index, 1U);  // a lone GPU is not measured
    }

    void anOldLanguageIsNamed() {
        OpenClSettings clover = defaults();
        clover.device.language = {1, 1};
        try {
            solvesABox(clover);
            QFAIL("It built the kernels.");
        } catch (const DeviceError& error) {
            QVERIFY2(QString(error.what()).contains("has OpenCL C 1.1, and 1.2 is needed"), error.what());
        }
    }

    void selfTestPasses() {
        for (const Precision precision : {Precision::Double, Precision::Single})
            for (const DeviceCheck& check : selfTest(findDevice({}), precision)) {
                QVERIFY2(check.passed(), check.name.c_str());
                QVERIFY(check.kernelSeconds > 0.0);
            }
    }

    void slicesAndShortLaunchesChangeNoBit() {
        const FloatingTrial trial = floatingTrial(5);
        const std::vector<FloatResult> whole = floatOn(*makeOpenClEngine(defaults()), trial);
        const std::vector<FloatResult> host = floatOn(*makeCpuEngine(Precision::Double, 0), trial);
        QVERIFY(
            std::ranges::equal(whole, host, [](const FloatResult& a, const FloatResult& b) { return agree(a, b); }));

        LaunchLog log;
        OpenClSettings cramped = defaults();
        cramped.launchSeconds = 1e-9;
        cramped.log = &log;
        cramped.device.units = 1;
        QVERIFY(floatOn(*makeOpenClEngine(cramped), trial) == whole);
        QVERIFY(log.launches > 100);
    }

    void batchesAreSplitToFitTheMemory() {
        FloatingTrial barges{{Solid(boxMesh({{0, -10, 0}, {100, 10, 12}}))}};
        for (int draft = 1; draft <= 10; ++draft)
            barges.loadings.push_back({2000.0 * draft, {50, 0, 1}, 1.0, {{0, 1.0}}});
        OpenClSettings small = defaults();
        small.device.largestBufferBytes = 3000;  // holds the barge's tree, but not ten jobs
        const std::unique_ptr<Engine> engine = makeOpenClEngine(small);
        const std::vector<FloatResult> ships = floatOn(*engine, barges);
        for (std::size_t i = 0; i < ships.size(); ++i)
            COMPARE_NEAR(ships[i].equilibrium.value_or(FloatingPosition{}).seaLevel, i + 1.0, 1e-9);

        std::vector<LevelQuery> queries;
        for (int i = 1; i <= 100; ++i) queries.push_back({0, LevelQuery::Given::Volume, 200.0 * i});
        engine->prepare(barges.solids, {Workload::Kind::Levels, queries.size()});
        const std::vector<Immersion> liquids = engine->levels(barges.solids, queries, {});
        for (std::size_t i = 0; i < liquids.size(); ++i) COMPARE_NEAR(liquids[i].level, 0.1 * (i + 1.0), 1e-8);

        QVERIFY_THROWS_EXCEPTION(DeviceError, floatOn(*engine, floatingTrial(1)));
    }

    void threadsShareADeviceWhileItsSolidsChange() {
        // Model 1 is large enough to be copied within the device, to a place that the solid before it decides.
        const Solid large(publishedModel(1));
        const double half = fillTo(large, {}, large.volume() / 2.0).level;
        const std::unique_ptr<Engine> engine = makeOpenClEngine(defaults());
        std::vector<std::vector<Immersion>> found(12);
        const auto solve = [&](std::size_t row) {
            Mesh tanks;
            for (std::size_t i = 0; i <= row; ++i) append(tanks, boxMesh({{2.0 * i, 0, 0}, {2.0 * i + 1.0, 1, 20}}));
            const std::vector solids{Solid(tanks), large};
            const std::vector<LevelQuery> queries{{0, LevelQuery::Given::Volume, 12.0},
                                                  {1, LevelQuery::Given::Volume, large.volume() / 2.0}};
            found[row] = engine->levels(solids, queries, {});
        };
        withThreads(4, [&] { parallelFor(found.size(), solve, 4); });
        for (std::size_t row = 0; row < found.size(); ++row) {
            COMPARE_NEAR(found[row][0].level, 12.0 / (row + 1.0), 1e-8);
            COMPARE_NEAR(found[row][1].level, half, 1e-7);
        }
    }

    void aSmallDeviceWithoutDoublesWorks() {
        DeviceInfo laptop = findDevice({});
        laptop.hasDoubles = false;
        laptop.largestGroup = 16;
        QVERIFY(solvesABox(settingsFor(laptop, {})));
        QVERIFY_THROWS_EXCEPTION(DeviceError, solvesABox(settingsFor(laptop, Precision::Double)));
    }

    void cancelsBetweenLaunches() {
        OpenClSettings settings = defaults();
        settings.launchSeconds = 1e-9;
        int asked = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 floatOn(*makeOpenClEngine(settings), floatingTrial(1), {[&] { return ++asked > 3; }}));
    }

    void aDamagedKernelCacheIsBuiltAgain() {
        std::filesystem::remove_all(cacheFolder());
        QVERIFY(solvesABox(defaults()));
        const std::filesystem::path cached = *std::filesystem::directory_iterator(cacheFolder() / "kernels");
        const auto written = std::filesystem::last_write_time(cached);
        QVERIFY(solvesABox(defaults()));
        QVERIFY(std::filesystem::last_write_time(cached) == written);

        std::filesystem::resize_file(cached, 100);
        QVERIFY(solvesABox(defaults()));
        QVERIFY(std::filesystem::file_size(cached) > 100);
    }

    void publishedBisectionFindsTheLevel() {
        const Mesh tank = boxMesh({{0, 0, 0}, {10, 8, 4}});
        const Immersion liquid = bisect(deviceWetSum(tank, findDevice({})), boundsOf(tank), {}, 100.0, kPublishedSteps);
        COMPARE_NEAR(liquid.level, 1.25, 1e-5);  // 4 m halved 20 times, and floats
        COMPARE_NEAR(length(liquid.centre - Vec3{5, 4, 0.625}), 0.0, 1e-5);
    }

    void tunerRejectsAWrongSettingAndRemembersTheBest() {
        constexpr LaunchShape kFaulty{128, 1}, kSound{32, 2};
        const auto make = [&](const OpenClSettings& settings) -> std::unique_ptr<Engine> {
            if (settings.profile.levels == kFaulty) return std::make_unique<FaultyEngine>();
            return makeOpenClEngine(settings);
        };
        const Tuning tuning = tune(defaults(), std::array{kFaulty, kSound}, {}, make);
        for (const TuningTrial& trial : tuning.trials) QCOMPARE(trial.rejection.empty(), trial.shape == kSound);
        const DeviceProfile remembered = settingsFor(findDevice({}), Precision::Double).profile;
        QVERIFY(remembered == tuning.best && remembered.levels == kSound && remembered.floating == kSound);
        QVERIFY(settingsFor(findDevice({}), Precision::Single).profile == DeviceProfile{});
    }
};

FLOODLINE_TEST(DeviceTest)
#include "DeviceTest.moc"
