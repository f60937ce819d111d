## Any game

player-you = أنت
player-nimatron = نيماترون
player-casual = نيماترون الهاوي
player-beginner = نيماترون المبتدئ
player-numbered = اللاعب { $number }

setup-heaps = أكوام من اختيارك
preset-heaps = { $sizes }
in-field = الحقل «{ $field }»: { $problem }
not-for-this-game = الحقل «{ $field }» لا ينطبق على { $game }.

sum-now = مجموع نيم الآن
digits-binary = بالثنائي { $bits }، أي { $bundles }
digits-fibonacci =
    { $count ->
        [0] لا حزم
       *[other] { $bundles }
    }
digits-left-over = الواحدات المتبقية في كل عمود: { $digits }
digits-largest = الأكبر: { $digit }

position-heap = { $heap } فيها { $size }
position-heaps = الكومة { $heaps }.
position-empty = لم يبق شيء.
moves-heaps = الأكوام

target-stones = أخذ { $count } من الكومة { $heap }
target-stack = وضع قطعة على الرصّة { $stack }
target-ring-stone = الحجر { $number }
target-vertex = الرأس { $letter }
target-edge = الضلع { $edge }
target-tick = الحركة { $notation }

move-take = أخذ { $count } من { $heap }
    .button = أخذ { $count } من { $heap }
    .outcome = بعد أخذ { $count } من{"\u00A0"}{ $heap }
    .played =
        { $who ->
            [you] لقد أخذت { $count } من الكومة { $heap }.
           *[other] { $name } أخذ { $count } من الكومة { $heap }.
        }

move-part = { $count } من { $heap }
move-several = أخذ { $parts }
    .button = أخذ { $parts }
    .played =
        { $who ->
            [you] لقد أخذت { $parts }.
           *[other] { $name } أخذ { $parts }.
        }

verdict-none = لا توجد حركة رابحة.
verdict-all =
    { $count ->
        [one] حركة رابحة واحدة: { $moves }.
        [two] حركتان رابحتان: { $moves }.
        [few] { $count } حركات رابحة: { $moves }.
        [many] { $count } حركة رابحة: { $moves }.
       *[other] { $count } حركة رابحة: { $moves }.
    }
verdict-countless = الحركات الرابحة أكثر من أن تُعدّ. هذه إحداها: { $moves }.
verdict-some = عدد الحركات الرابحة { $count }. هذه واحدة: { $moves }.
reason-plain =
    { $count ->
        [0] لدى خصمك رد على كل حركة. تابع اللعب، فلعله يخطئ.
        [1] بعدها يكون لديك رد على كل حركة.
        [2] بعد أي منهما يكون لديك رد على كل حركة.
       *[other] بعد أي منها يكون لديك رد على كل حركة.
    }

## Nim

nim = نيم
    .summary = خذ أي عدد من الأحجار من كومة واحدة.
nim-all-paired = لكل 1 شريك، إذن مجموع نيم 0. أي حركة تكسر زوجًا، ويستطيع خصمك إصلاحه.
nim-all-twins = لكل حزمة توأم. أي حركة تكسر زوجًا، ويستطيع الخصم إصلاحه.
nim-odd-bundles =
    { $count ->
        [1] هناك حزمة واحدة بلا توأم. لا تترك على اللوحة شيئًا يتوهج.
        [2] هناك حزمتان بلا توأم. خذ من الكومة التي فيها أكبرهما، بحيث لا يتوهج شيء.
       *[other] عدد الحزم التي بلا توأم { $count }. خذ من الكومة التي فيها أكبرها، بحيث لا يتوهج شيء.
    }
nim-odd-columns =
    { $count ->
        [1] يوجد 1 بلا شريك في عمود { $columns }.
        [2] يوجد 1 بلا شريك في كل من عمودَي { $columns }.
       *[other] يوجد 1 بلا شريك في كل من أعمدة { $columns }.
    }
nim-moves-pair-up =
    { $count ->
        [1] هذه الحركة تكمل الأزواج في كل عمود.
        [2] كل من هاتين الحركتين تكمل الأزواج في كل عمود.
       *[other] كل من هذه الحركات تكمل الأزواج في كل عمود.
    }
nim-last-big-heap = تغيّرت القاعدة: بقيت كومة كبيرة واحدة، فلا ترجع إلى الصفر. اترك عددًا فرديًا من الأحجار المنفردة ليأخذ خصمك آخرها.
    .plain = تغيّرت القاعدة: بقيت كومة كبيرة واحدة، فاترك عددًا فرديًا من الأحجار المنفردة ليأخذ خصمك آخرها.
nim-only-singles = تغيّرت القاعدة: لم يعد الهدف أن يكون مجموع نيم صفرًا.
    .plain = تغيّرت القاعدة: يكفي أن تعدّ.
nim-singles-odd =
    { $count ->
        [1] بقي حجر واحد، وهو من نصيبك.
       *[other] عدد الأحجار المنفردة { $count }، وهو فردي، فالأخير من نصيبك.
    }
nim-singles-even = عدد الأحجار المنفردة { $count }، وهو زوجي، فالأخير من نصيب خصمك.

## Subtraction

subtraction = لعبة الطرح
    .summary = خذ أحجارًا قليلة في كل دور، كما في لعبة 21.
    .rule = خذ { $most } على الأكثر من كومة واحدة.
    .max-take = أقصى ما يؤخذ في حركة
    .takes = أو هذه الأعداد فقط
    .sum = مجموع نيم للبواقي
    .preset = { $sizes }، بأخذ { $takes }
    .bad-takes = النص «{ $text }» ليس قائمة أخذ. اكتب أعدادًا صحيحة، مثل 1 3 4.
    .both-rules = حدّد «takes» أو «max-take»، لا كليهما.
subtraction-groups = المجموعات المكوّنة من { $group } لا تُحسب.
subtraction-won = اجعل مجموع نيم للبواقي 0.
subtraction-lost = مجموع نيم للبواقي 0، وأي حركة تفسده.
subtraction-ending = تغيّرت القاعدة: الفائز يترك عددًا فرديًا من البواقي التي تساوي 1.

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = خذ { $takes } من كومة واحدة.
set-goal = من لا يجد حركة يخسر.
    .misere = من لا يجد حركة يفوز.
set-sum = مجموع نيم للقيم
set-each = كل كومة تكافئ كومة نيم صغيرة.
set-misere-won = بهذا يبقى حجم تخسر منه كل حركة.
set-misere-lost = كل حركة من هذا الحجم تتيح الفوز لخصمك.

## Wythoff’s game. $a and $b are the sizes of heaps A and B.

wythoff = لعبة ويثوف
    .summary = خذ أي عدد من كومة واحدة، أو العدد نفسه من الكومتين.
    .heaps = كومتان من اختيارك
    .two-heaps = في لعبة ويثوف كومتان، لا { $count }.
    .instruction = اختر أحجارًا، أو مربعًا للوزير.
move-both = أخذ { $count } من كلتيهما
    .button = أخذ { $count } من كلتيهما
    .played =
        { $who ->
            [you] لقد أخذت { $count } من كلتا الكومتين.
           *[other] { $name } أخذ { $count } من كلتا الكومتين.
        }
wythoff-won = هذا يضع الوزير على نقطة، ومن يلعب من نقطة يخسر.
wythoff-lost = الوزير على نقطة، ولا توجد حركة تنقله من نقطة إلى أخرى.

## Moore’s Nim. $most is how many heaps a move may touch, and $group is one more.

moore = نيم مور
    .summary = خذ من كومتين معًا، أو حتى من ثلاث.
    .rule =
        { $most ->
            [one] خذ ما تشاء من كومة واحدة على الأكثر.
            [two] خذ ما تشاء من كومتين على الأكثر.
            [few] خذ ما تشاء من { $most } أكوام على الأكثر.
            [many] خذ ما تشاء من { $most } كومة على الأكثر.
           *[other] خذ ما تشاء من { $most } كومة على الأكثر.
        }
    .max-heaps = الأكوام في الحركة
    .sum = المتبقي
    .preset = { $sizes }، حتى { $most } معًا
    .instruction =
        { $most ->
            [one] اختر أحجارًا من كومة واحدة على الأكثر.
            [two] اختر أحجارًا من كومتين على الأكثر.
            [few] اختر أحجارًا من { $most } أكوام على الأكثر.
            [many] اختر أحجارًا من { $most } كومة على الأكثر.
           *[other] اختر أحجارًا من { $most } كومة على الأكثر.
        }
    .too-large = هذا كبير جدًا على نيم مور: أقصى عدد للأكوام { $most }، وأقصى حجم { $largest }.
moore-won = هنا تُربط الواحدات في مجموعات من { $group }. وهذه الحركة لا تترك شيئًا خارجها.
moore-lost = كل 1 ضمن مجموعة من { $group }، وأي حركة تكسر مجموعة.
moore-ending = تغيّرت القاعدة: الفائز يترك أحجارًا منفردة تكوّن مجموعات كاملة من { $group }، ويزيد عليها حجر.

## Greedy Nim

greedy = نيم الجشعة
    .summary = خذ أي عدد من الأحجار، لكن من إحدى أكبر الأكوام فقط.
    .sum = أكوام كبرى بلا شريك
greedy-won = اترك عددًا زوجيًا من الأكوام الكبرى، لتكوّن أزواجًا.
greedy-lost = الأكوام الكبرى تكوّن أزواجًا، وأي حركة تترك إحداها بلا شريك.
greedy-ending = تغيّرت القاعدة: الفائز يترك عددًا فرديًا من الأحجار المنفردة.

## Fibonacci Nim

fibonacci = نيم فيبوناتشي
    .summary = خذ على الأكثر ضعف آخر ما أُخذ، ولا يجوز أخذ الكل في الحركة الأولى.
    .heap = كومة من اختيارك
    .one-heap = في نيم فيبوناتشي كومة واحدة، لا { $count }.
    .no-misere = ليس لنيم فيبوناتشي لعبة معكوسة: ستكون سهلة جدًا، إذ يكفي أن يترك اللاعب الأول حجرًا واحدًا.
    .row = الحزم
    .sum = الأصغر
fibonacci-cap = السقف: { $cap } على الأكثر في هذا الدور.
fibonacci-next-cap = وبعد الحركة يصير السقف { $cap }.
fibonacci-whole = الكومة كلها حزمة واحدة، وهي لا تتجاوز السقف.
fibonacci-won = أصغر حزمة، وحجمها { $smallest }، لا تتجاوز السقف. خذها، فتبقى التالية بعيدة المنال.
fibonacci-lost = أصغر حزمة، وحجمها { $smallest }، تتجاوز السقف. وإذا أخذت بعضها، بقيت حزمة صغيرة يمكن أخذها.

## Games that fall into parts

parts-outcome = بعد هذه الحركة
parts-won = اجعل مجموع نيم لها 0.
parts-lost = مجموع نيم لها 0، وأي حركة تفسده.
parts-search = مجموع نيم لا يحسم هذه اللعبة وهي معكوسة، فلا سبيل إلا البحث. اختر حركة لترى الرد عليها.
parts-reply = الرد الرابح: { $reply }.
parts-no-reply = لا يوجد رد رابح على هذه الحركة.
parts-last-move = إنها الحركة الأخيرة، فهي خاسرة.

## Circular Nim

circular = نيم الدائرية
    .summary = خذ من الحلقة 1 أو 2 أو 3 أحجار متجاورة، وتبقى الفجوات مفتوحة.
    .ring = أحجار الحلقة
    .preset = حلقة من { $ring }
    .instruction = اختر حجرًا، ثم ما تريد أخذه معه من جيرانه.
    .heading = الأقواس
    .whole = الحلقة كلها
    .arc = قوس من { $length }
    .each = كل قوس، أي سلسلة متصلة من الأحجار، يكافئ كومة نيم.
    .why-parts = *انظر إلى الأجزاء.* السلسلة المتصلة من الأحجار قوس. والحركة تغيّر قوسًا واحدًا فقط، كما تغيّر حركة نيم كومة واحدة.
    .position =
        { $count ->
            [0] لم يبق شيء.
           *[other] الأحجار المتبقية: { $stones }.
        }
move-arc =
    { $count ->
        [1] أخذ الحجر رقم { $stones }
        [2] أخذ الحجرين { $stones }
       *[other] أخذ الأحجار { $stones }
    }
    .button =
        { $count ->
            [1] أخذ الحجر رقم { $stones }
            [2] أخذ الحجرين { $stones }
           *[other] أخذ الأحجار { $stones }
        }
    .played =
        { $who ->
            [you]
                { $count ->
                    [1] لقد أخذت الحجر رقم { $stones }.
                    [2] لقد أخذت الحجرين { $stones }.
                   *[other] لقد أخذت الأحجار { $stones }.
                }
           *[other]
                { $count ->
                    [1] { $name } أخذ الحجر رقم { $stones }.
                    [2] { $name } أخذ الحجرين { $stones }.
                   *[other] { $name } أخذ الأحجار { $stones }.
                }
        }

## Graph Nim

graph = نيم المخطط
    .summary = اختر رأسًا (حرفًا)، واحذف واحدًا أو أكثر من أضلاعه (خطوطه).
    .edges = أضلاع من اختيارك
    .no-edges = لا توجد أضلاع هنا. اكتبها مثل ab, bc, ca.
    .flag-and-fork = علَم وشوكة
    .house = بيت
    .stars = نجوم
    .complete = مخطط تام
    .instruction = اختر أضلاعًا متلاقية، أو اختر رأسًا لعرض أضلاعه.
    .instruction-edges = اختر الآن ما تحذفه من أضلاع الرأس { $letter }.
    .heading = الأضلاع
    .piece = { $letters }
    .each = كل جزء متصل يكافئ كومة نيم.
    .why-parts = *انظر إلى الأجزاء.* الحركة تغيّر جزءًا متصلًا واحدًا فقط، كما تغيّر حركة نيم كومة واحدة.
    .position =
        { $count ->
            [0] لم يبق شيء.
           *[other] الأضلاع المتبقية: { $edges }.
        }
move-cut = حذف { $edges }
    .button = حذف { $edges }
    .played =
        { $who ->
            [you] لقد حذفت { $edges }.
           *[other] { $name } حذف { $edges }.
        }

## Building Nim

building = نيم البناء
    .summary = تناوب مع خصمك على وضع القطع في رصّات، ثم العبا بها نيم.
    .tokens = القطع
    .stacks = الرصّات
    .preset = { $tokens } على { $stacks }
    .instruction = اختر رصّة لتضع عليها قطعة.
building-phase =
    { $count ->
        [0] مرحلة الأخذ: وُضعت القطع كلها.
        [one] مرحلة البناء: بقيت قطعة واحدة.
        [two] مرحلة البناء: بقيت قطعتان.
        [few] مرحلة البناء: بقيت { $count } قطع.
        [many] مرحلة البناء: بقيت { $count } قطعة.
       *[other] مرحلة البناء: بقيت { $count } قطعة.
    }
building-places-last = القطعة الأخيرة لك، فهدفك أن ينتهي مجموع نيم عند 0.
    .misere = القطعة الأخيرة لك، فهدفك رصّات يخسر من يبدأ الأخذ منها.
building-takes-first = الأخذ يبدأ بك، فهدفك أن يكون مجموع نيم في النهاية أكبر من 0.
    .misere = الأخذ يبدأ بك، فهدفك رصّات يفوز من يبدأ الأخذ منها.
building-won = يبيّن البحث أن بإمكانك فرض ذلك.
building-lost = يبيّن البحث أن بإمكان خصمك منعك.
move-place = وضع قطعة على { $stack }
    .button = وضع قطعة على { $stack }
    .outcome = بعد وضع قطعة على { $stack }
    .played =
        { $who ->
            [you] لقد وضعت قطعة على الرصّة { $stack }.
           *[other] { $name } وضع قطعة على الرصّة { $stack }.
        }

## Candy Nim

candy = نيم الحلوى
    .summary = العب نيم والتهم ما تأخذه: اضمن الفوز أولًا، ثم التهم ما استطعت.
    .no-misere = ليس لنيم الحلوى لعبة معكوسة: إذا كانت قطعة الحلوى الأخيرة تخسر، فلا اتفاق على الهدف.
candy-eaten = ما أُكل: { $first } ({ $first_ate })، { $second } ({ $second_ate }).
candy-final-haul = بأفضل لعب: { $first } مقابل { $second }.
candy-won = قطعة الحلوى الأخيرة تحسم الجولة، فاجعل مجموع نيم 0.
candy-lost = قطعة الحلوى الأخيرة تحسم الجولة، ومجموع نيم 0.
candy-plain = قطعة الحلوى الأخيرة تحسم الجولة.
candy-best-haul = لأفضل حصيلة، وهي { $haul }: { $advice }.
