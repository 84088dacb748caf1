# Model-written translation of en.ftl.

computer = Bilgisayar ({ $level })
former-player = Eski bir oyuncu
anyone = isteyen herkes
level-easy = kolay
level-medium = orta
level-hard = zor
level-expert = uzman

game-classic = Klasik XOX
game-4x4 = 4×4
game-5x5 = 5×5
game-misere = Ters XOX
game-vanishing = Kaybolan XOX
game-wild = Serbest XOX
game-sos3 = SOS 3×3
game-sos4 = SOS 4×4
game-sos5 = SOS 5×5
game-ultimate = Süper XOX
game-connect4 = Dörtlü

about-classic = Üçlüyü tamamlayan kazanır.
about-4x4 = Dörtlüyü tamamlayan kazanır.
about-5x5 = Dörtlüyü tamamlayan kazanır.
about-misere = Üçlüyü tamamlayan kaybeder.
about-vanishing = Herkesin üç işareti var: dördüncüyü koyunca en eskisi silinir. Üçlüyü tamamlayan kazanır.
about-wild = X ya da O yaz. Aynı harften üçlüyü tamamlayan kazanır.
about-sos3 = S ya da O yaz. Her S-O-S bir puan ve bir hamle daha kazandırır.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Aynı hizada üç küçük tahta kazan. Oynadığın kare sıradaki tahtayı belirler.
about-connect4 = Pulunu bir sütuna bırak. Dörtlüyü tamamlayan kazanır.

rules-classic = Yatay, dikey ya da çapraz bir üçlüyü tamamla. İki taraf da hatasız oynarsa oyun berabere biter.
rules-4x4 = Yatay, dikey ya da çapraz bir dörtlüyü tamamla. İki taraf da hatasız oynarsa oyun berabere biter.
rules-5x5 = { rules-4x4 }
rules-misere = Üçlüyü tamamlayan kaybeder. İlk oyuncu merkezden başlar ve iki taraf da hatasız oynarsa oyun berabere biter.
rules-vanishing = Tahtada en fazla üç işaretin kalır: dördüncüyü koyunca en eskisi silinir. Üçlüyü tamamlayan kazanır. Aynı konum üç kez oluşursa ya da 100 hamle oynanırsa oyun berabere biter. İlk oyuncu bir kenarın ortasından başlayarak galibiyeti garantileyebilir.
rules-wild = İki oyuncu da X ya da O yazabilir. Aynı harften üçlüyü tamamlayan kazanır. İlk oyuncu merkezden başlayarak galibiyeti garantileyebilir.
rules-sos3 = S ya da O yaz. Her yeni S-O-S sana bir puan ve bir hamle daha kazandırır. Tahta dolunca puanı fazla olan kazanır. İki taraf da hatasız oynarsa oyun berabere biter.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Dokuz küçük tahta bir büyük tahta oluşturur. Oynadığın kare, rakibinin hangi tahtada oynayacağını belirler; o tahta kazanılmış ya da dolmuşsa rakibin istediğini seçer. Aynı hizada üç tahta alan kazanır. Hatasız oyunda kimin kazandığı bilinmiyor.
rules-connect4 = Yedi sütun, altı satır. Pulun, seçtiğin sütundaki en alt boş yere düşer. Yatay, dikey ya da çapraz dörtlüyü tamamlayan kazanır. İlk oyuncu ortadan başlayarak galibiyeti garantileyebilir.

versus = { $host }  vs  { $guest }
your-move = { $player }, sıra sende ({ $mark }). Süren { $when } doluyor.
played = { $player } { $moves } oynadı.
pick-letter = { $square } karesine yazılacak harfi seç.
pick-board = Bir küçük tahta seç.
play-on-board = { $board } numaralı küçük tahtada oyna (`*` ile işaretli).
play-on-lit-board = { $board } numaralı, parlayan küçük tahtada oyna.
column = { $number }. sütun
square = { $number }. kare
board-then-square = önce { $board } numaralı küçük tahta, sonra { $square }
board-alt = { $game } tahtası. { $marks }
board-alt-empty = Boş { $game } tahtası.
board-alt-latest = Son hamle: { $moves }.
fading = Sıradaki silinecek işaret: { $square }.
points = Puanlar: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } SOS yaptı, bir daha oynuyor!
series = Skor: { $host } { $hostWins }, { $guest } { $guestWins }, beraberlik { $draws }
games-won = Kazanılan oyunlar: { $score }
assisted = Yardımlı
link = Oraya git

won-line = { $winner } kazandı!
won-misere = { $loser } üçlüyü tamamladı, { $winner } kazandı!
won-points = { $winner } puanla kazandı!
won-resigned = { $loser } pes etti, { $winner } kazandı.
won-time = { $loser } süreden kaybetti, { $winner } kazandı.
won-forfeit = { $loser } hiç hamle yapmadı, { $winner } hükmen kazandı.
drawn = Oyun berabere bitti.
drawn-endless = Oyun berabere bitti: aynı konum tekrarlanıp durdu ya da 100 hamle oynandı.
called-off = Oyun sonuçlanmadan iptal edildi.
paused = Bu oyun duraklatıldı.
paused-lapses = İstediğin zaman devam edebilirsin. Süresi { $when } doluyor.
rematch-asked = 🔄 { $player } rövanş istiyor.
rematch-started = 🔄 Rövanş başladı.
series-game = Oyun { $number }/{ $games }
series-next = Sıradaki oyun aşağıda.
series-won = Seriyi { $winner } kazandı!
series-level = Seri berabere bitti.

invite = { $guest }, { $host } sana meydan okuyor!
invite-open = { $host } rakip arıyor. İsteyen katılabilir!
invite-marks = { $host } { $hostMark } ile, rakibi { $guestMark } ile oynuyor.
invite-first-host = { $host } başlıyor.
invite-first-guest = Daveti kabul eden başlar.
invite-first-random = Kimin başlayacağı yazı turayla belirlenir.
invite-clock =
    { $seconds ->
        [one] Her hamle için { $seconds } saniye var.
       *[other] Her hamle için { $seconds } saniye var.
    }
invite-long-clock = Her hamle için { $time } var.
invite-series = En fazla { $games } oyunluk seri.
invite-lapses = Bu davetin süresi { $when } doluyor.
invite-declined = { $host } davet etti ama { $guest } reddetti.
invite-cancelled = { $host } tarafından gönderilen davet iptal edildi.
invite-lapsed = { $host } tarafından gönderilen davetin süresi doldu.

button-accept = Kabul et
button-decline = Reddet
button-cancel = İptal
button-join = Katıl
button-hint = İpucu
button-undo = Geri al
button-resign = Pes et
button-back = Vazgeç
button-again = Tekrar oyna
button-review = İncele
button-previous = Önceki
button-next = Sonraki
button-erase = Verilerimi sil
button-confirm = Onayla
button-continue = Devam et
button-private = Özel oyna
button-easier = Daha kolay
button-harder = Daha zor
button-solve = Çöz
button-share = Paylaş
button-leave = Ayrıl
button-start = Başlat
menu-other-game = Başka bir oyun oyna
menu-rules = Kurallarını görmek için oyun seç
menu-leaderboard = Başka bir oyunun sıralaması

done-resign = Pes ettin.
done-undo = Son hamlen geri alındı.
done-nothing = Hiçbir şey değişmedi.
resign-confirm = Pes etmek istediğine emin misin? Yenilgi sayılır.
resign-confirm-early = Oyundan çıkmak istediğine emin misin? İki taraf da hamle yapmadıysa oyun sonuçsuz iptal edilir.
resign-which = Burada birkaç oyunun var. Hangisinde pes ediyorsun?
busy-for-managers = Bir kanalda daha fazla oyun oynanabilmesi için `/settings` komutunun `kanal_başına_oyun` seçeneğini kullan.

refuse-stale = Bu arada oyun ilerledi. Tahtaya yeniden bak.
refuse-not-player = Bu oyun başkasının. /tictactoe ile kendi oyununu başlat.
refuse-not-your-turn = Sıra henüz sende değil. Rakibinin hamlesini bekle.
refuse-not-invited = Bu davet başkası için. /tictactoe ile kendi oyununu başlat.
refuse-not-challenger = Bu daveti yalnızca gönderen kişi iptal edebilir.
refuse-seat-taken = O yeri başkası kaptı. /tictactoe ile kendi oyununu başlat.
refuse-yourself = Kendine karşı oynayamazsın. Başka birini davet et ya da /tictactoe ile bilgisayara karşı oyna.
refuse-other-bot = Başka botlar oynayamaz. Bir insanı davet et ya da benimle oynamak için `rakip` seçeneğini boş bırak.
refuse-opponent-and-open = Ya `rakip` ile rakip seç ya da `herkese_açık` ile oyunu herkese aç; ikisi birden olmaz.
refuse-no-duels-here = Burada tahtayı senden başkası göremez. Bilgisayara karşı oyna ya da rakibini ortak bir kanalınızda davet et.
refuse-channel-busy = Bu kanalda { $host } ile { $guest } oynuyor. Kanal, oyun bitince ya da kimse hamle yapmazsa { $when } boşalır. Bu arada başka bir kanalda ya da alt başlıkta oynayabilirsin.
refuse-invitation-pending = Zaten bekleyen bir davet var. Önce onun yanıtlanması ya da iptal edilmesi gerek.
refuse-invited-too-soon = Bu kişiye gönderdiğin son davet kabul edilmedi. Onu { $when } yeniden davet edebilirsin.
refuse-too-many-invitations = Bu kanalda bekleyen çok fazla davet var. Birine katıl ya da az sonra tekrar dene.
refuse-unknown-game = O oyun artık kayıtlarımda yok. /tictactoe ile yenisini başlat.
refuse-no-game-here = Bu kanalda oyunun yok. /tictactoe ile bir oyun başlat.
refuse-computer-only = İpucu ve geri alma yalnızca bilgisayara karşı oyunlarda kullanılabilir.
refuse-nothing-to-undo = Henüz hamle yapmadın, geri alınacak bir şey yok.
refuse-already-asked = Zaten rövanş istedin. Rakibin de isteyince oyun başlayacak.
refuse-rematch-started = Yeni oyun zaten başladı. Tahtası için aşağıya bak ya da /tictactoe komutunu kullan.
refuse-opponent-gone = Rakibine artık ulaşılamıyor. /tictactoe ile yeni bir oyun başlat.
refuse-not-finished = Bir oyun ancak bittikten sonra incelenebilir.
refuse-unreadable = Bunu anlayamadım. Komutu yeniden çalıştır.
refuse-storage = Şu an kayıtlarıma ulaşamıyorum, bu yüzden hiçbir şey değişmedi. Az sonra tekrar dene.
refuse-unconfirmed = Kayıtlarım geç yanıt veriyor; bunun kaydedilip kaydedilmediğini henüz bilmiyorum. Öğrenir öğrenmez tahtada görünecek.
refuse-too-many-games = Çok fazla açık oyunun ve davetin var. Birini bitir ya da { $when } tekrar dene.
refuse-too-many-challenges = Çok sık davet gönderiyorsun. { $when } tekrar dene.
refuse-too-many-jobs = Çok sık inceleme, grafik ya da veri dökümü istiyorsun. { $when } tekrar dene.
refuse-internal = Benim tarafımda bir şey ters gitti. Az sonra tekrar dene.
refuse-overloaded = Şu an çok yoğunum. Az sonra tekrar dene.
refuse-server-only = Bu yalnızca sunucularda çalışır.
refuse-not-manager = Bunun için Sunucuyu Yönet iznin olmalı.
refuse-bad-emoji = O emojiyi kullanamıyorum, bu yüzden hiçbir şey değişmedi. Her işaret için standart emojilerden ya da bu sunucununkilerden birini seç; ikisi farklı olsun.
refuse-own-records-only = Sunucu dışında yalnızca kendi kayıtlarını görebilirsin.
refuse-no-files = Burada dosya ekleme iznim yok. Verilerini almak için bana özelden /privacy yaz.
refuse-moved = Bu oyun aşağıda devam ediyor.
refuse-paused-too-long = O oyun duraklatılalı 30 günden fazla oldu. /tictactoe ile yenisini başlat.
refuse-not-in-server = O kişi bu sunucuda değil, daveti göremez. Önce onu sunucuya davet et.
refuse-private-duel = Özel oyun bilgisayara karşı oynanır. Bir insanla oynamak için `özel` seçeneğini boş bırak.
refuse-cannot-host = Yavaş oyunlarda, serilerde ve turnuvalarda tahtaları kendim gönderirim. Bu yüzden özel oynanamazlar; ayrıca bu sunucuda olmam, burada Kanalı Görüntüle ve Mesaj Gönder izinlerimin bulunması gerekir.
refuse-cannot-post-there = Hiçbir şey değişmedi: o kanalda ikimizin de Kanalı Görüntüle ve Mesaj Gönder izni olmalı.
refuse-no-puzzles = O oyun için bulmacam yok. Başka bir oyun seç.
refuse-unknown-puzzle = O deneme artık kayıtlarımda yok. /puzzle ile bir bulmaca aç.
refuse-already-shared = Bu bulmacayı zaten paylaştın.
refuse-unknown-tournament = O turnuva artık kayıtlarımda yok.
refuse-tournament-busy = Bu kanalda zaten bir turnuva var. Onu bitir, iptal et ya da başka bir kanal kullan.
refuse-not-organiser = Bunu yalnızca turnuvayı düzenleyen kişi ya da bir yönetici yapabilir.
refuse-tournament-over = Bu turnuva bitti.
refuse-tournament-full = Bu turnuva doldu.
refuse-tournament-already-in = Zaten turnuvadasın.
refuse-tournament-not-in = Bu turnuvada değilsin.
refuse-tournament-too-few = En az iki oyuncu gerekiyor. Başkalarının da katılmasını bekle.
refuse-tournament-started = Bunun için artık geç: turnuva başladı.
refuse-tournament-stale = Bu arada turnuva ilerledi. Turnuva mesajına yeniden bak.

hint-wins = { $move } oyna: oyunu kazandırır.
hint-scores = { $move } oyna: puan alır, bir daha oynarsın.
hint-blocks = { $move } oyna: rakibinin önünü keser.
hint-two-threats = { $move } oyna: aynı anda iki tehdit oluşturur.
hint-forces-win = { $move } oyna: oradan galibiyeti garantileyebilirsin.
hint-holds-draw = { $move } oyna: beraberliği korur.
hint-resists = { $move } hamlesini dene. Rakibin hatasız oynarsa buradan kaybedersin, ama bu hamle onu hataya düşürebilir.
hint-promising = { $move } hamlesini dene: kanıtlayamam ama en iyisi bu gibi görünüyor.

review-title = İnceleme: { $game }
review-missed-win = Hamle { $number }, { $player }: { $move } galibiyeti kaçırdı. { $better } hemen kazandırırdı.
review-missed-block = Hamle { $number }, { $player }: { $move } rakibin önünü kesmedi. { $better } keserdi.
review-quick-loss = Hamle { $number }, { $player }: { $move } çabuk kaybettiriyor. { $better } daha uzun direnirdi.
review-win-to-draw = Hamle { $number }, { $player }: { $move } galibiyeti beraberliğe çevirdi. { $better } galibiyeti korurdu.
review-win-to-loss = Hamle { $number }, { $player }: { $move } galibiyeti yenilgiye çevirdi. { $better } galibiyeti korurdu.
review-draw-to-loss = Hamle { $number }, { $player }: { $move } beraberliği yenilgiye çevirdi. { $better } beraberliği korurdu.
review-estimated = Hamle { $number }, { $player }: { $move } muhtemelen dönüm noktasıydı; { $better } daha güçlü görünüyor. Bu yalnızca bir tahmin.
review-earlier = Daha önceki hatalar: { $count }
review-flawless = Kusursuz oyun: kimse hata yapmadı.
review-no-slip-since = { $number }. hamleden itibaren kimse hata yapmadı.
review-unproven = Oyun, { $number }. hamleye kadar kesin konuşamayacağım ölçüde karmaşık.
review-no-moves = Hiç hamle yapılmadı.
review-step = Hamle { $number }, { $player }: { $move }.
review-mistakes = Bakmaya değer hatalı hamleler: { $numbers }.
review-not-lost = Oyun bittiğinde { $player } için konum henüz kayıp değildi.
review-moves = Hamleler: { $moves }
replay-alt = Bir { $game } oyununun animasyonlu tekrarı. Hamleler: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Reytingler değişmedi: aynı iki oyuncunun 24 saatte en fazla { $count } oyunu sayılır.
rating-provisional = ? işareti reytingin geçici olduğunu gösterir; oynadıkça yerine oturur.

leaderboard-title = Sıralama: { $game }
leaderboard-month = Bu ay kazanılan puanlar (UTC)
leaderboard-week = Bu hafta kazanılan puanlar (UTC)
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } oyun)
       *[other] { $player } { $rating } ({ $games } oyun)
    }
leaderboard-own = { $player }, { $total } kişi arasında { $place }. sıradasın. Reytingin: { $rating }.
leaderboard-own-points = { $player }, { $total } kişi arasında { $place }. sıradasın. Puanın: { $points }.
leaderboard-unranked = Henüz sıralamada yoksun, { $player }. Girmek için bir düello tamamla.
leaderboard-empty = Bu oyunda henüz kimsenin reytingi yok. /tictactoe komutunun `rakip` seçeneğiyle birine meydan oku.
page = Sayfa { $page }/{ $pages }
and-more = …ve { $count } tane daha

stats-title = İstatistikler: { $player }
stats-people = İnsanlara karşı
stats-assisted = { $opponent }, yardımlı
stats-tally = { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
stats-streak = galibiyet serisi { $streak }, rekor { $best }
stats-head-to-head = { $viewer } ile { $player } karşı karşıya
stats-rating = reyting { $rating }
stats-tournaments = Kazanılan turnuvalar: { $count }
stats-puzzles = Bulmaca serisi: { $streak } (rekor { $best })
stats-chart-alt = { $game } reytinginin zaman içindeki değişimini gösteren grafik. Başlangıç: { $first }, son: { $last }.
no-games = { $player } burada henüz hiç oyun bitirmedi. /tictactoe ile bir oyun başlat.

history-title = Son oyunlar: { $player }
history-won = **Galibiyet** · { $game } · { $opponent }
history-drawn = **Beraberlik** · { $game } · { $opponent }
history-lost = **Yenilgi** · { $game } · { $opponent }
history-assisted = yardımlı
history-how = İncelemek için oyunun numarasına bas.

ping-turn = { $player }, { $game } oyununda sıra sende. Süren { $when } doluyor.
ping-last-call = { $player }, { $game } oyununda süren azaldı, { $when } doluyor.
ping-accepted = { $player }, { $game } davetin kabul edildi. Oyun başladı!
ping-pairing = { $host } ve { $guest }, turnuva maçınız hazır.
games-title = Devam eden oyunların
games-none = Devam eden oyunun yok. /tictactoe ile bir oyun başlat.
games-your-move = **Sıra sende**
games-their-move = Sıra rakipte
games-invited = **Davet edildin**
games-inviting = Davet gönderildi
games-paused = Duraklatıldı

puzzle-title = Bulmaca #{ $number }: { $game }
puzzle-practice-title = Alıştırma bulmacası: { $game }
puzzle-task = { $mark } ile oynuyorsun. En iyi savunmaya karşı { $turns } hamlede kazan.
puzzle-go-on = ✅ Doğru! Rakibin yanıtı: { $moves }. Sıra sende ({ $mark }). Kalan hamle hakkın: { $turns }.
puzzle-miss = ❌ Bu hamle galibiyeti garantilemiyor: { $move }.
puzzle-misses = Hata: { $misses }/{ $most }
puzzle-solved = 🎉 Çözdün!
puzzle-failed = Hakkın bitti. Buradan kazandıran hamleler: { $moves }.
puzzle-next = Yeni bulmaca { $when } geliyor.
puzzle-solvers = Dün çözenler: { $players }
puzzle-share-solved = 🧩 { $player }, #{ $number } numaralı bulmacayı çözdü · hata: { $misses } · seri: { $streak }
puzzle-share-failed = 🧩 { $player }, #{ $number } numaralı bulmacayı denedi · hata: { $misses } · seri: { $streak }

tournament-title = Turnuva: { $game }
tournament-format = İsviçre usulü; her rakiple iki oyun oynanır.
tournament-rounds = Tur sayısı: { $rounds }.
tournament-starts = Turnuva { $when } başlıyor.
tournament-players = Oyuncular: { $count } (en fazla { $most })
tournament-round = Tur { $round }/{ $rounds } · süren maç: { $playing }
tournament-finished = Son sıralama
tournament-finished-early = Turnuva erken bitti: yapılabilecek yeni eşleşme kalmadı.
tournament-cancelled = Turnuva iptal edildi.
tournament-podium = { $game } turnuvası bitti!
tournament-thread = { $round }. tur: { $host } – { $guest }
tournament-joined = Katıldın! Her turun başında seni etiketleyeceğim.
tournament-joined-late = Katıldın; sonraki turdan itibaren oynayacaksın.
tournament-left = Turnuvadan ayrıldın.
tournament-left-late = Bir daha eşleştirilmeyeceksin. Şu an süren maçın varsa geçerli sayılır.
tournament-begun = Turnuva başladı.

settings-title = Bu sunucunun ayarları
settings-saved = Kaydedildi. Yeni oyunlarda bu ayarlar geçerli.
settings-checking = Emoji kontrol ediliyor…
settings-language = Dil
settings-language-auto = Sunucunun kendi dili
settings-difficulty = Bilgisayarın seviyesi
settings-games-per-channel = Bir kanalda aynı anda oyun sayısı
settings-turn-seconds = Hamle süresi (saniye)
settings-emoji = İşaretler
settings-board = Tahtalar
settings-puzzle-channel = Günün bulmacası
settings-off = kapalı
settings-default = varsayılan
settings-how = Bunları bu komutun seçenekleriyle değiştirebilirsin. Kanalları ya da rolleri sınırlamak için Sunucu Ayarları → Entegrasyonlar bölümünü kullan.
ladder-confirm = Bu sunucudaki bütün reytingler sıfırlansın mı? Geçmiş oyunlar ve toplam sonuçlar kalır. Bu işlem geri alınamaz.
ladder-reset = Reytingler sıfırlandı.

privacy =
    { "**" }Senin hakkında sakladıklarım**
    Discord kullanıcı kimliğin (ID) ile birlikte oynadığın ya da davet edildiğin oyunlar (sunucu, kanal, mesaj, rakip, hamleler, zamanlar ve sonuç), toplam sonuçların, reytinglerin, bulmaca denemelerin ve serin, katıldığın turnuvalar. İsim saklamam, mesaj okumam.
    Botun sahibi, sonuçları oyuncuların kimlikleriyle birlikte başka bir programa göndertebilir.
    Bir sunucunun verileri, o sunucudan çıkarılmamdan 30 gün sonra silinir.
privacy-attached = Verilerin JSON olarak ekte.
privacy-confirm = Tüm sunuculardaki oyunların, istatistiklerin, reytinglerin ve bulmaca serin silinsin mi? Devam eden oyunlar iptal edilir. Rakiplerinin toplam sonuçları korunur. Bu işlem geri alınamaz.
privacy-erasing = Verilerin siliniyor… Bu mesajı kapatsan da işlem devam eder.
privacy-erased = Verilerin silindi.

help =
    { "**" }Nasıl oynanır?**
    `/tictactoe` bilgisayara karşı oyun başlatır. `oyun` ve `zorluk` seçebilir ya da bir `rakip` belirtebilirsin. Hamle için bir düğmeye, tekrar oynamak için 🔄 düğmesine bas.
    `(X)` son hamleyi, `[X]` kazandıran işaretleri gösterir.
    `/puzzle` her gün yeni bir bulmaca sunar. `/games` oyunlarını listeler, `/board` tahtanı en alta getirir.
    Ayrıca: `/hint`, `/undo`, `/resign`, `/stats`, `/history`, `/leaderboard`, `/tournament`, `/privacy`.

command-tictactoe = XOX, SOS ve benzeri oyunları oyna
command-resign = Bu kanaldaki oyununda pes et
command-hint = Bilgisayara karşı oyununda yalnızca senin göreceğin bir ipucu al
command-undo = Bilgisayara karşı son hamleni geri al
command-help = Nasıl oynanır ve tüm oyunların kuralları
command-stats = Galibiyetler, beraberlikler, yenilgiler, seriler ve reyting
command-history = Son oyunlar ve incelemeleri
command-leaderboard = Bu sunucunun en yüksek reytingli oyuncuları
command-settings = Bu sunucunun ayarlarını gör ya da değiştir
command-privacy = Hakkında saklanan verileri gör, dışa aktar ya da sil
command-board = Oyununu kanalın en altına yeniden gönder
command-games = Devam eden oyunlarını listele
command-puzzle = Günün bulmacasını çöz ya da alıştırma yap
command-tournament = Bu kanalda İsviçre usulü bir turnuva aç

option-opponent = Meydan okuyacağın kişi; bilgisayara karşı oynamak için boş bırak
option-open = İsteyen herkes katılabilsin
option-game = Hangi oyun
option-difficulty = Bilgisayar ne kadar iyi oynasın
option-mark = Senin işaretin
option-first = Kim başlasın
option-player = Kimin kayıtları gösterilsin; kendi kayıtların için boş bırak
option-language = Tahtaların ve herkese açık diğer mesajların dili
option-games-per-channel = Bir kanalda aynı anda kaç oyun oynanabilsin
option-turn-seconds = Bir hamle en fazla kaç saniye sürsün
option-emoji-x = X için emoji
option-emoji-o = O için emoji
option-reset = Varsayılan ayarlara dön
option-private = Bilgisayara karşı, yalnızca senin göreceğin şekilde oyna
option-clock = Her hamle için verilen süre
option-best-of = En fazla bu kadar oyunluk bir seri oyna
option-practice = Serine sayılmayan bir alıştırma bulmacası
option-rounds = Kaç tur oynansın; boş bırakırsan birinciyi belirlemeye yetecek kadar
option-starts-in = Bu kadar dakika sonra kendiliğinden başlasın
option-period = Reytinge ya da bu ay veya bu hafta kazanılan puana göre sırala
option-board = Tahtalar yazıyla mı, resimle mi gösterilsin
option-puzzle-channel = Günün bulmacası hangi kanala gönderilsin
option-reset-ladder = Bu sunucunun reytinglerini sıfırla

first-me = Ben
first-opponent = Rakibim
first-random = Yazı tura
clock-30s = 30 saniye
clock-2m = 2 dakika
clock-10m = 10 dakika
clock-1d = 1 gün
clock-3d = 3 gün
period-all = Tüm zamanlar
period-month = Bu ay
period-week = Bu hafta
display-auto = SOS, Süper XOX ve Dörtlü resimle
display-text = Her zaman yazıyla
display-picture = Her zaman resimle

name-opponent = rakip
name-open = herkese_açık
name-game = oyun
name-difficulty = zorluk
name-mark = işaret
name-first = başlayan
name-private = özel
name-clock = süre
name-best-of = seri
name-player = oyuncu
name-practice = alıştırma
name-rounds = tur_sayısı
name-starts-in = kaç_dakika_sonra
name-period = dönem
name-language = dil
name-games-per-channel = kanal_başına_oyun
name-turn-seconds = hamle_saniyesi
name-emoji-x = x_emojisi
name-emoji-o = o_emojisi
name-board = tahta
name-puzzle-channel = bulmaca_kanalı
name-reset = varsayılana_dön
name-reset-ladder = reytingleri_sıfırla

terminal-player = Oyuncu
terminal-ask-mark = X mi olmak istersin, O mu?
terminal-you-first = Sen başlıyorsun.
terminal-computer-first = Bilgisayar başlıyor.
terminal-ask-keypad = Hamlen (sayısal tuş takımındaki gibi 1-9, üstte 7 8 9; ya da b2):
terminal-ask-square = Hamlen (örneğin { $move }):
terminal-commands = Ayrıca { $hint }, { $undo } ya da { $resign } yazabilirsin.
terminal-ask-again = Tekrar oynamak ister misin? (evet, hayır ya da { $review })
terminal-ask-letter = Hamlen (önce harf: { $letters }, sonra kare; örneğin { $move }):
terminal-ask-column = Hamlen (bir sütun, 1-{ $last }):
terminal-anytime = İstediğin an { $help } ya da { $quit } yazabilirsin.
terminal-floating = Pul orada duramaz: altı boş.
terminal-column-full = O sütun dolu.
terminal-word-help = yardım
terminal-word-quit = çık
terminal-word-hint = ipucu
terminal-word-undo = geri
terminal-word-resign = pes
terminal-word-review = incele
terminal-yes = e
terminal-not-a-move = Burada böyle bir hamle yok.
terminal-taken = O kare dolu.
terminal-wrong-board = Yıldızla (*) işaretli bir kareye oyna.
terminal-won = Kazandın!
terminal-lost = Bilgisayar kazandı.
terminal-puzzle-title = Bulmaca { $number }, { $date }: { $game }
terminal-puzzle-task = { $mark } sensin. { $turns } hamlede kazan. { $misses } hata bulmacayı bitirir.
terminal-puzzle-right = Doğru. Rakibin yanıtı: { $reply }. Kalan hamle hakkın: { $turns }.
terminal-puzzle-miss = Bu hamle zamanında kazandırmıyor. Hata: { $misses }/{ $most }.
terminal-puzzle-busy = Bu hamle zamanında değerlendirilemedi ve hata sayılmadı. Yeniden dene.
terminal-puzzle-solved = Çözdün! Hata sayısı: { $misses }.
terminal-puzzle-failed = Çözüm, rakibin yanıtlarıyla: { $moves }
