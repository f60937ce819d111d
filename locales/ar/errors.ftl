## Where. $problem is one of the sentences below.

error-in-heap = الكومة { $heap }: { $problem }
error-in-long-list = السطر { $line }، الكومة رقم { $number }: { $problem }
error-on-line = السطر { $line }: { $problem }

## Numbers

error-no-number = اكتب عددًا.
error-not-a-number = النص «{ $text }» ليس عددًا. اكتبه مثل 5 أو 0b101 أو 0x1f.
error-negative = العدد «{ $text }» سالب. استخدم 0 أو أكثر.
error-not-whole = العدد «{ $text }» ليس عددًا صحيحًا.
error-stray-bracket = في «{ $text }» قوس زائد. يجوز زوج واحد من الأقواس حول القائمة كلها.
error-leading-zeros = العدد «{ $text }» على يساره أصفار. اكتبه من دونها.
error-unmarked-binary = العدد «{ $text }» على يساره أصفار. إن كان ثنائيًا فاكتب 0b{ $text }.
error-thousands-group = العدد «{ $text }» على يساره أصفار. الفواصل والمسافات تفصل بين الأكوام، فاكتب الألف هكذا: 1000.
error-ambiguous-separator = العدد «{ $text }» غير واضح: قد تدل نقطته أو فاصلته على كسر عشري أو على الآلاف. اكتبه من دونها.
error-scientific = العدد «{ $text }» مكتوب بالصيغة العلمية، وقد يكون مقرّبًا. اكتب أرقامه كلها.
error-ambiguous-caret = النص «{ $text }» غير واضح: قد يعني الرمز ^ الأس أو XOR. اكتب ناتج الأس، مثل 32، أو اكتب XOR بمسافات، مثل 2 ^ 5.
error-too-large = العدد «{ $text }» كبير جدًا: الحد الأقصى { $limit }.

## Lists

error-text-too-long = هذا النص طويل جدًا: الحد الأقصى { $megabytes } ميغابايت.
error-no-heaps = لا توجد أكوام هنا. اكتب أحجامها، مثل 3 4 5.
error-missing-size = الكومة { $heap } بلا حجم. اكتب 0 للكومة الفارغة.
error-too-many-heaps = الأكوام تتجاوز الحد بدءًا من «{ $text }»: الحد الأقصى { $limit }.
error-heaps-in-label = يبدو النص «{ $text }» أكوامًا، لا تسمية. اكتب قائمة واحدة، تسبقها تسمية واحدة على الأكثر.
error-table = النص «{ $text }» رأس جدول. اكتب فقط الصف أو العمود الذي فيه الأكوام.
error-wrong-heap-count = التعداد المكتوب { $said }، لكن عدد الأكوام { $found }.
error-wrong-case-count = التعداد المكتوب { $said }، لكن عدد الحالات { $found }.
error-missing-count = لا يوجد تعداد في السطر الذي فوق «{ $text }».
error-ambiguous = هذا النص يحتمل أكثر من قراءة. حدّد تنسيقه (layout) من بين هذه: { $names }.
error-miscount = إن كانت فيه تعدادات فأحدها خاطئ. { $problem }
error-not-a-layout = «{ $text }» ليس تنسيقًا. استخدم counted أو lines أو list.
error-several-cases = في هذا الملف عدة حالات ({ $cases }). اكتب أكوام حالة واحدة.

## Notation

error-not-a-move = النص «{ $text }» ليس حركة. اكتب A2 للكومة، أو toB للرصّة، أو 5x3 للحلقة، أو ab.ac للمخطط.
error-not-an-edge = النص «{ $text }» ليس ضلعًا. اكتب حرفَي طرفيه: ab.
error-loop = الضلع «{ $text }» يصل رأسًا بنفسه.
error-edge-twice-in-move = الحركة «{ $text }» تذكر ضلعًا مرتين.
error-no-shared-vertex = الحركة «{ $text }» غير جائزة: أضلاعها لا تشترك في رأس.

## Illegal moves. $mv is the move in notation, such as A2.

error-must-take = الحركة { $mv } غير جائزة: الأخذ من كومة يُكتب مثل A2.
error-no-such-heap = الحركة { $mv } غير جائزة: الكومة { $heap } غير موجودة.
error-empty-heap = الحركة { $mv } غير جائزة: الكومة { $heap } فارغة.
error-take-at-least-one = الحركة { $mv } غير جائزة: خذ حجرًا واحدًا على الأقل.
error-heap-too-small = الحركة { $mv } غير جائزة: ليس في الكومة { $heap } إلا { $size }.
error-take-at-most = الحركة { $mv } غير جائزة: خذ { $most } على الأكثر.
error-not-largest = الحركة { $mv } غير جائزة: توجد كومة أكبر من الكومة { $heap }.
error-same-from-both = الحركة { $mv } غير جائزة: خذ العدد نفسه من الكومتين.
error-touches-too-many =
    { $most ->
        [1] الحركة { $mv } غير جائزة: خذ من كومة واحدة فقط.
        [two] الحركة { $mv } غير جائزة: خذ من كومتين على الأكثر.
        [few] الحركة { $mv } غير جائزة: خذ من { $most } أكوام على الأكثر.
        [many] الحركة { $mv } غير جائزة: خذ من { $most } كومة على الأكثر.
       *[other] الحركة { $mv } غير جائزة: خذ من { $most } كومة على الأكثر.
    }
error-not-among-the-takes = الحركة { $mv } غير جائزة: العدد { $count } ليس من الأعداد المسموح بأخذها.
error-must-place = الحركة { $mv } غير جائزة: يجب وضع قطعة، مثل toA.
error-all-placed = الحركة { $mv } غير جائزة: وُضعت القطع كلها.
error-no-such-stack = الحركة { $mv } غير جائزة: الرصّة { $stack } غير موجودة.
error-must-take-arc = الحركة { $mv } غير جائزة: الحركة في الحلقة تُكتب مثل 5x3.
error-beyond-ring = الحركة { $mv } غير جائزة: عدد أحجار الحلقة { $ring } فقط.
error-arc-length = الحركة { $mv } غير جائزة: خذ من الأحجار عددًا من 1 إلى { $most }.
error-stone-gone = الحركة { $mv } غير جائزة: سبق أخذ الحجر { $stone }.
error-must-cut = الحركة { $mv } غير جائزة: الحركة في المخطط تُكتب مثل ab.ac.
error-no-such-edge = الحركة { $mv } غير جائزة: الضلع { $edge } غير موجود.

## Games that cannot be set up

error-too-few =
    { $quantity ->
        [tokens] عدد القطع ({ $value }) صغير جدًا: اختر من { $least } إلى { $most }.
        [stacks] عدد الرصّات ({ $value }) صغير جدًا: اختر من { $least } إلى { $most }.
        [takes] طول قائمة الأخذ ({ $value }) صغير جدًا: اختر من { $least } إلى { $most }.
        [take] العدد المأخوذ ({ $value }) صغير جدًا: اختر من { $least } إلى { $most }.
        [touched] عدد الأكوام في الحركة الواحدة ({ $value }) صغير جدًا: اختر من { $least } إلى { $most }.
       *[ring] حجم الحلقة ({ $value }) صغير جدًا: اختر من { $least } إلى { $most }.
    }
error-too-many =
    { $quantity ->
        [tokens] عدد القطع ({ $value }) كبير جدًا: اختر من { $least } إلى { $most }.
        [stacks] عدد الرصّات ({ $value }) كبير جدًا: اختر من { $least } إلى { $most }.
        [takes] طول قائمة الأخذ ({ $value }) كبير جدًا: اختر من { $least } إلى { $most }.
        [take] العدد المأخوذ ({ $value }) كبير جدًا: اختر من { $least } إلى { $most }.
        [touched] عدد الأكوام في الحركة الواحدة ({ $value }) كبير جدًا: اختر من { $least } إلى { $most }.
       *[ring] حجم الحلقة ({ $value }) كبير جدًا: اختر من { $least } إلى { $most }.
    }
error-no-take-allowed = إذا كان أقصى ما يؤخذ 0 فلا حركة ممكنة. استخدم 1 أو أكثر.
error-too-much-candy = هذا كبير جدًا على نيم الحلوى (الأكوام: { $heaps }، وأكبرها: { $largest }). الحد الأقصى 3 أكوام من 63، أو 5 من 20، أو 6 من 15، أو 8 أكوام مجموعها 64 قطعة حلوى.
error-too-many-edges = عدد الأضلاع ({ $count }) كبير جدًا: الحد الأقصى { $limit }.
error-edge-twice-in-graph = ورد الضلع { $edge } مرتين.
error-no-period = بقائمة الأخذ هذه لا يظهر تكرار دوري في القيم قبل الحجم { $bound }، فيجب أن تكون كل كومة أصغر من ذلك.
error-misere-needs-one-heap = اللعبة المعكوسة مع قائمة أخذ محلولة لكومة واحدة فقط، وعدد الأكوام هنا { $heaps }.

## Positions and moves as text

error-wrong-length = عدد العناصر في «{ $key }» يجب أن يكون { $wanted }، لا { $found }.
error-missing-key = يحتاج الوضع إلى «{ $key }».
error-not-a-position = تعذّرت قراءة «{ $text }». اكتب الوضع مثل nim heaps=3,4,5.
error-bad-parts = النص «{ $text }» ليس حركة. يجب أن تكون أجزاؤها من كومتين أو ثلاث أكوام مختلفة، مثل A3.B3.

reading-question = كيف يُقرأ هذا النص؟
reading-list = قائمة واحدة، عدد أكوامها { $count }
reading-counted = التعداد ثم الأكوام، وعددها { $count }
reading-counted-cases = حالات عددها { $count }، يسبق كلًّا منها تعدادها
reading-lines = حالات عددها { $count }
reading-headed = { $reading }، تحت عدد الحالات
reading-thousands = { $reading }، مع فواصل الآلاف
reading-total = { $reading }، من دون المجموع

date-malformed = النص «{ $text }» ليس بصيغة تاريخ. اكتب السنة والشهر واليوم، مثل 2027-01-31.
date-not-in-calendar = التاريخ { $text } غير موجود في التقويم.
