#include <random>
#include <thread>

#include "model/core/Files.h"
#include "model/core/Grouping.h"
#include "model/core/Select.h"
#include "tests/support/Testing.h"

using namespace floodline;
using namespace floodline::testing;

class ParallelTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t kCount = 9 * kSliceSize + 123;

    using Keyed = std::pair<std::uint32_t, std::uint32_t>;  ///< a key, and where the item stood at first

private slots:
    void throwsTheFailureOfTheLowestIndex() {
        const auto work = [](std::size_t index) {
            if (index == 3) std::this_thread::sleep_for(std::chrono::milliseconds(50));  // so that it fails last
            if (index >= 3) throw std::runtime_error(std::to_string(index));
        };
        std::string thrown;
        try {
            withThreads(4, [&] { parallelFor(100, work, 4); });
        } catch (const std::runtime_error& error) {
            thrown = error.what();
        }
        QCOMPARE(thrown, "3");
    }

    void groupsByRemainder_data() {
        QTest::addColumn<std::size_t>("count");
        QTest::addColumn<std::size_t>("groups");
        QTest::newRow("nothing") << std::size_t{0} << std::size_t{0};
        QTest::newRow("empty groups") << std::size_t{3} << std::size_t{5};
        QTest::newRow("one group") << kCount << std::size_t{1};
        QTest::newRow("few groups") << kCount << std::size_t{7};
        QTest::newRow("many groups") << kCount << std::size_t{10'007};
    }

    void groupsByRemainder() {
        QFETCH(std::size_t, count);
        QFETCH(std::size_t, groups);
        const Grouping grouping(count, groups, [&](std::uint32_t index) { return index % groups; });
        QCOMPARE(grouping.size(), groups);
        for (std::size_t group = 0; group < groups; ++group) {
            std::vector<std::size_t> expected;
            for (std::size_t index = group; index < count; index += groups) expected.push_back(index);
            QVERIFY(std::ranges::equal(grouping[group], expected));
        }
    }

    void selectsAsASortWould_data() {
        QTest::addColumn<std::vector<std::uint32_t>>("keys");
        QTest::addColumn<std::size_t>("nth");
        const auto addRow = [](const char* name, std::size_t nth, auto keyAt) {
            std::vector<std::uint32_t> keys(kCount);
            for (std::size_t i = 0; i < kCount; ++i) keys[i] = static_cast<std::uint32_t>(keyAt(i));
            QTest::newRow(name) << keys << nth;
        };
        std::mt19937 random(1);
        addRow("random", kCount / 2, [&](std::size_t) { return random(); });
        addRow("the first", 0, [&](std::size_t) { return random(); });
        addRow("the last", kCount - 1, [&](std::size_t) { return random(); });
        addRow("three values", kCount / 3, [&](std::size_t) { return random() % 3; });
        addRow("all alike", kCount / 2, [](std::size_t) { return 7; });
        addRow("rising", kCount / 5, [](std::size_t i) { return i; });
        addRow("falling", kCount / 5, [](std::size_t i) { return kCount - i; });
        addRow("up and down", kCount / 2, [](std::size_t i) { return std::min(i, kCount - i); });
    }

    void selectsAsASortWould() {
        QFETCH(std::vector<std::uint32_t>, keys);
        QFETCH(std::size_t, nth);
        std::vector<Keyed> items;
        for (std::uint32_t i = 0; i < keys.size(); ++i) items.emplace_back(keys[i], i);
        std::vector<Keyed> alone = items;
        const auto keyOf = [](const Keyed& item) { return item.first; };
        selectNth(std::span(alone), nth, keyOf, 1);
        withThreads(5, [&] { selectNth(std::span(items), nth, keyOf, 5); });
        QVERIFY(items == alone);

        // With each item there once and on the right side of the nth, that one has the key that a sort would give it.
        std::vector<bool> seen(keys.size());
        for (std::size_t i = 0; i < items.size(); ++i) {
            const auto [key, origin] = items[i];
            QVERIFY(key == keys[origin] && !seen[origin]);
            QVERIFY(i < nth ? key <= items[nth].first : key >= items[nth].first);
            seen[origin] = true;
        }
    }

    void discardsOnlyWithinThePart() {
        constexpr std::ptrdiff_t kMargin = 1001;
        std::vector<char> bytes(1 << 20, 'x');
        discardPages(bytes.data() + kMargin, bytes.size() - 2 * kMargin);
        QCOMPARE(std::count(bytes.begin(), bytes.begin() + kMargin, 'x'), kMargin);
        QCOMPARE(std::count(bytes.end() - kMargin, bytes.end(), 'x'), kMargin);
    }

    void readsALargeFileWhole_data() {
        QTest::addColumn<std::size_t>("size");
        QTest::newRow("whole shares") << (std::size_t{16} << 20);
        QTest::newRow("with a rest") << (std::size_t{25} << 20) + 17;
    }

    void readsALargeFileWhole() {
        QFETCH(std::size_t, size);
        std::string bytes;
        for (int number = 0; bytes.size() < size; ++number) bytes += std::to_string(number) + std::string(997, ' ');
        bytes.resize(size);
        const Scratch scratch;
        QVERIFY(readFile(scratch.write("large.txt", bytes)) == bytes);
    }
};

FLOODLINE_TEST(ParallelTest)
#include "ParallelTest.moc"
