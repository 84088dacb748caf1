# Model-written translation of en.ftl.

computer = Bilgisayar ({ $level })
former-player = (eski oyuncu)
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
game-connect4 = Hedef 4

about-classic = Üçlüyü tamamlayan kazanır.
about-4x4 = Dörtlüyü tamamlayan kazanır.
about-5x5 = Dörtlüyü tamamlayan kazanır.
about-misere = Üçlüyü tamamlayan kaybeder.
about-vanishing = Yalnızca son üç işaretin kalır.
about-wild = X veya O yaz. Aynı üç harf kazanır.
about-sos3 = S ya da O yaz. Her S-O-S yaptığında puan alır, bir daha oynarsın.
about-sos4 = { about-sos3 }
about-sos5 = { about-sos3 }
about-ultimate = Aynı hizada üç küçük tahta kazan. Seçtiğin kare sıradaki tahtayı belirler.
about-connect4 = Pulları bırak. Dördünü art arda dizen kazanır.

rules-classic = Üç işaretini art arda diz: yatay, dikey ya da çapraz. Kimse hata yapmazsa oyun berabere biter.
rules-4x4 = Dört işaretini art arda diz: yatay, dikey ya da çapraz. Kimse hata yapmazsa oyun berabere biter.
rules-5x5 = { rules-4x4 }
rules-misere = Üç işaretini art arda dizen kaybeder. Sen başlıyorsan tek güvenli yer ortadaki kare. Kimse hata yapmazsa oyun berabere biter.
rules-vanishing = En fazla üç işaretin olabilir: dördüncüyü koyunca en eskisi kaybolur. Üçünü art arda dizen kazanır. 100 hamle oynanırsa ya da tahta üç kez aynı hâle gelirse oyun berabere biter. Başlayan, ilk hamlesini bir kenarın ortasına yaparsa her zaman kazanabilir.
rules-wild = İkiniz de X ya da O yazabilirsiniz. Art arda üç aynı harfi tamamlayan kazanır. Başlayan, ilk hamlesini ortaya yaparsa her zaman kazanabilir.
rules-sos3 = S ya da O yaz. Her yeni S-O-S yaptığında bir puan alır, bir daha oynarsın. Tahta dolunca puanı fazla olan kazanır. Kimse hata yapmazsa oyun berabere biter.
rules-sos4 = { rules-sos3 }
rules-sos5 = { rules-sos3 }
rules-ultimate = Büyük tahta dokuz küçük tahtadan oluşur. Hangi kareyi seçersen rakibin de aynı yerdeki küçük tahtada oynar. O tahta kazanılmış ya da dolmuşsa istediği yere oynayabilir. Aynı hizada üç küçük tahta alan oyunu kazanır.
rules-connect4 = Yedi sütundan birini seç, pulun en alttaki boş yere düşsün. Dört pulunu art arda diz: yatay, dikey ya da çapraz. Başlayan, ilk pulunu ortaya bırakırsa her zaman kazanabilir ama bu hiç kolay değil.

versus = { $host } vs { $guest }
your-move = { $mark } { $player } sıra sende ⏳ { $when }
your-move-untimed = { $mark } { $player }, sıra sende
played = { $player } oynadı: { $moves }.
pick-letter = Şu kare için bir harf seç: { $square }.
pick-board = Küçük tahtalardan birini seç
play-on-board = `*` ile işaretli { $board } numaralı küçük tahtada oyna
play-on-lit-board = Işığı yanan { $board } numaralı küçük tahtada oyna.
column = { $number }. sütun
square = { $number }. kare
board-then-square = önce { $board } numaralı küçük tahta, sonra { $square }
board-alt = { $game } tahtası. { $marks }
board-alt-empty = Boş { $game } tahtası.
board-alt-latest = Son hamle: { $moves }.
fading = Birazdan kaybolacak işaret: { $square }
points = Puanlar: { $host } { $hostPoints }, { $guest } { $guestPoints }
extra-turn = { $player } SOS yaptı, bir daha oynuyor!
series = Kazanılan oyunlar: { $host } { $hostWins }, { $guest } { $guestWins }. Beraberlik: { $draws }.
games-won = Kazanılan oyunlar: { $score }
games-drawn = Beraberlik: { $count }
offers-draw = { $player } beraberlik teklif ediyor
asks-takeback = { $player } hamlesini geri almak istiyor
rated = Reytingli
casual-chosen = Dostluk maçı
casual-no-server = Dostluk maçı: burası bir sunucu değil
casual-private-thread = Dostluk maçı: bu alt başlık özel
casual-first-move = Dostluk maçı: başlayan çok avantajlı
casual-new-account = Dostluk maçı: bir hesap henüz bir haftalık değil
casual-erased = Dostluk maçı: bir oyuncu verilerini yeni sildi
casual-excluded = Dostluk maçı: bir oyuncuya burada reyting yasak
casual-capped = Dostluk maçı: günlük { $count } oyun sınırınız doldu
assisted = Yardımla
link = Tahtaya git
link-tournament = Turnuvaya git

won-line = { $winner } kazandı!
won-computer = Bu kez bilgisayar kazandı.
won-misere = { $loser } üçlüyü tamamladı, { $winner } kazandı!
won-points = { $winner } daha çok puan toplayıp kazandı!
won-resigned = { $loser } pes etti, { $winner } kazandı.
won-time = { $loser } zamanında oynamadı, { $winner } kazandı.
won-forfeit = { $loser } hiç hamle yapmadı, { $winner } kazandı.
drawn = Oyun berabere bitti.
drawn-best = Berabere! Bundan iyisini kimse yapamaz.
drawn-endless = Berabere: oyun dönüp dolaşıp aynı yere geliyordu.
drawn-agreed = Oyuncular beraberlikte anlaştı.
missed = { $player } zamanında gelmedi.
called-off = Oyun iptal edildi.
called-off-by = Oyunu { $moderator } iptal etti.
called-off-deleted = { $host } ve { $guest } oynuyordu ama tahta sürekli silindiği için oyun iptal edildi.
toss-stands = { $player } ikinci oynuyor: son yazı tura geçerli
paused = Bu oyuna ara verildi.
paused-lapses = İstediğin zaman geri gel. Oyunun süresi { $when } doluyor.
rematch-asked = 🔄 { $player } rövanş istiyor.
series-game = Oyun { $number }/{ $games }
series-won = Seriyi { $winner } kazandı!
series-level = Seri berabere bitti.

invite = { $guest }, { $host } sana meydan okuyor!
invite-open = { $host } rakip arıyor. Hadi katıl!
invite-first-host = { $host } başlar
invite-first-guest = Sen başlarsın
invite-first-random = Yazı tura
invite-clock =
    { $seconds ->
        [one] Hamle başına { $seconds } saniye
       *[other] Hamle başına { $seconds } saniye
    }
invite-minutes =
    { $minutes ->
        [one] Hamle başına { $minutes } dakika
       *[other] Hamle başına { $minutes } dakika
    }
invite-long-clock = Hamle başına { $time }
invite-series = Seri: { $games } oyun
invite-lapses = { $when } biter
invitations-anyone = Engellemediğin herkes seni davet edebilir.
invitations-nobody = Kimse seni davet edemez, herkese açık oyunlarına katılamaz ya da senden rövanş isteyemez. Bunu /invitations ile değiştirebilirsin.
invitations-blocked = Engellenenler: { $players }
invite-declined = { $host } oynamak istedi ama { $guest } kabul etmedi.
invite-cancelled = { $host }, davetini geri çekti.
invite-lapsed = { $host } oynamak istedi ama kimse zamanında yanıt vermedi.

button-accept = Kabul et
button-decline = Reddet
button-cancel = İptal
button-join = Katıl
button-hint = İpucu
button-undo = Geri al
button-resign = Pes et
button-offer-draw = Beraberlik teklif et
button-accept-draw = Beraberliği kabul et
button-take-back = Hamleni geri al
button-allow-takeback = Geri almaya izin ver
button-block = Engelle
button-back = Vazgeç
button-again = Bir daha
button-review = İncele
button-retry = Yeniden dene
button-replay = İzle
button-next-mistake = Sonraki hata
button-solution = Çözüm
button-practice = Alıştırma
button-today = Bugünün bulmacası
button-play = { $game } oyna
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
button-this-edition = Yalnızca bunu
button-all-editions = Hepsini
menu-other-game = Başka bir oyun dene
menu-rules = Bir oyunun kurallarını oku
menu-leaderboard = Başka bir oyunun sıralamasına bak

done-resign = Pes ettin.
done-undo = Son hamlen geri alındı.
done-offer-draw = Beraberlik teklif ettin. Rakibin, hamlesini yapana kadar kabul edebilir.
done-ask-takeback = Hamleni geri almak istedin. Biriniz hamle yapana kadar rakibin buna izin verebilir.
done-allow-takeback = Rakibinin hamlesini geri almasına izin verdin.
done-block = Onu her yerde engelledin. Kendisine söylemeyeceğim. Engeli /invitations ile kaldırabilirsin.
done-nothing = Hiçbir şey değişmedi.
resign-confirm = Pes etmek istiyor musun? Oyunu kaybetmiş sayılırsın.
resign-confirm-early = Oyundan çıkmak istiyor musun? Henüz hamle yapmayan olduğu için kimse kazanmaz, kimse kaybetmez.
resign-which = Burada birden fazla oyunun var. Hangisinde pes etmek istiyorsun?
busy-for-managers = Aynı anda daha çok oyun oynansın istersen `/settings kanal_başına_oyun` komutunu kullan.

refuse-stale = Bu arada oyun ilerledi. Tahtaya bir daha bak.
refuse-taken = O kare dolu. Boş bir kare seç.
refuse-game-over = Bu oyun bitti. /tictactoe ile yenisini başlat.
refuse-not-player = Bu oyun başkasının. /tictactoe ile kendi oyununu başlat.
refuse-not-your-turn = Sıra henüz sende değil. Rakibinin hamlesini bekle.
refuse-not-invited = Bu davet başkası için. /tictactoe ile kendi oyununu başlat.
refuse-not-challenger = Bu daveti yalnızca gönderen kişi iptal edebilir.
refuse-seat-taken = Başkası senden önce davrandı. /tictactoe ile kendi oyununu başlat.
refuse-yourself = Kendine karşı oynayamazsın. Başka birini davet et ya da /tictactoe ile bilgisayara karşı oyna.
refuse-other-bot = Başka botlar oynayamaz. Bir insanı davet et ya da benimle oynamak için `rakip` seçeneğini boş bırak.
refuse-opponent-and-open = Ya bir `rakip` seç ya da oyunu `herkese_açık` yap. İkisi birden olmaz.
refuse-no-duels-here = Burada tahtayı senden başkası göremez. Bilgisayara karşı oyna ya da rakibini ikinizin de görebileceği bir yerde davet et.
refuse-channel-busy = Burada { $host } ve { $guest } oynuyor. Bitirmelerini bekle ya da başka bir yerde oyna. Kimse hamle yapmazsa burası { $when } boşalır.
refuse-invitation-pending = Zaten bekleyen bir davet var. Yanıtı bekle ya da önce o daveti iptal et.
refuse-invited-too-soon = Bu kişi son davetini kabul etmedi. Onu { $when } yeniden davet edebilirsin.
refuse-too-many-invitations = Burada bekleyen çok fazla davet var. Birine katıl ya da az sonra tekrar dene.
refuse-unknown-game = O oyun artık bende yok. /tictactoe ile yenisini başlat.
refuse-no-game-here = Burada devam eden bir oyunun yok. /tictactoe ile bir oyun başlat.
refuse-computer-only = Yalnızca bilgisayara karşı oynarken ipucu alabilirsin.
refuse-nothing-to-undo = Henüz hamle yapmadın, geri alınacak bir şey yok.
refuse-duels-only = Bunu yalnızca bir insana karşı oynarken yapabilirsin.
refuse-casual-only = Reytingli oyunda hamleni geri alamazsın. Dostluk maçı için /tictactoe komutunda `reytingli` seçeneğini False yap.
refuse-no-offers-in-tournament = Turnuvada beraberlik teklif edemez, hamleni geri alamazsın.
refuse-already-offered = Zaten sordun. Rakibin henüz yanıt vermedi.
refuse-draw-too-early = İkiniz de hamle yaptıktan sonra beraberlik teklif edebilirsin.
refuse-draw-too-soon = Rakibin son teklifini kabul etmedi. O tekliften sonra üç hamle yapınca yeniden teklif edebilirsin.
refuse-takeback-too-soon = Rakibin geçen sefer izin vermedi. İstersen { $when } yeniden sorabilirsin.
refuse-unavailable = O kişi bu oyun için müsait değil. Başka birine sor ya da /tictactoe ile bilgisayara karşı oyna.
refuse-engine-waits = Şu an bu oyunu birine karşı reyting için ya da turnuvada oynuyorsun, o yüzden sana yardım edemem. Oyunun bitince ipuçları, incelemeler, zor ve uzman seviyeleri yeniden açılır.
refuse-engine-waits-for-move = Bu tahta, reyting için ya da turnuvada oynadığın yavaş bir oyundakine çok benziyor. Haksızlık olmasın diye o oyun ilerleyince tekrar dene.
refuse-too-many-boards = /board komutunu çok sık kullanıyorsun. Biraz bekle, { $when } tekrar deneyebilirsin.
refuse-too-many-blocks = 1.000 kişiyi engelledin, daha fazlası olmuyor. Birinin engelini kaldır ya da bütün davetleri kapat.
refuse-block-yourself = Kendini engelleyemezsin.
refuse-already-asked = Zaten rövanş istedin. Rakibin de isteyince oyun başlayacak.
refuse-rematch-started = Yeni oyun başladı bile. Tahtasını aşağıda ara ya da /tictactoe komutunu kullan.
refuse-opponent-gone = Rakibin artık buralarda değil. /tictactoe ile yeni bir oyun başlat.
refuse-not-finished = Oyunu bittikten sonra inceleyebilirsin.
refuse-unreadable = Bunu anlayamadım. Komutu bir daha dene.
refuse-storage = Şu an oyunları kaydedemiyor ve açamıyorum, o yüzden hiçbir şey değişmedi. Az sonra tekrar dene.
refuse-unconfirmed = Kaydetmek şu an uzun sürüyor, o yüzden olup olmadığından emin değilim. Öğrenir öğrenmez tahtada göstereceğim.
refuse-too-many-games = Devam eden çok fazla oyunun ve davetin var. Birini bitir ya da biraz bekle, { $when } tekrar deneyebilirsin.
refuse-too-many-challenges = Çok sık davet gönderiyorsun. Biraz bekle, { $when } tekrar deneyebilirsin.
refuse-too-many-jobs = Aynı anda çok şey istiyorsun. Biraz bekle, { $when } tekrar deneyebilirsin.
refuse-internal = Bende bir sorun çıktı. Az sonra tekrar dene.
refuse-overloaded = Şu an çok yoğunum. Az sonra tekrar dene.
refuse-server-only = Bu yalnızca sunucularda çalışır.
refuse-not-manager = Bunun için Sunucuyu Yönet iznin olmalı.
refuse-not-moderator = Bunun için Sunucuyu Yönet ya da Etkinlikleri Yönet iznin olmalı.
refuse-bad-emoji = O emojiyi kullanamıyorum, o yüzden hiçbir şey değişmedi. Standart bir emoji ya da bu sunucunun emojilerinden birini seç. Her işaretin emojisi farklı olsun.
refuse-own-records-only = Burada yalnızca kendi sonuçlarını görebilirsin.
refuse-no-files = Burada dosya gönderme iznim yok. Verilerini almak için bana özelden /privacy yaz.
refuse-moved = Bu oyun aşağıda devam ediyor.
refuse-paused-too-long = O oyuna ara verileli 30 günden fazla oldu. /tictactoe ile yenisini başlat.
refuse-not-in-server = O kişi bu sunucuda değil, daveti göremez. Önce onu sunucuya davet et.
refuse-private-duel = Özel oyun bilgisayara karşı oynanır. Bir insanla oynamak için `özel` seçeneğini boş bırak.
refuse-cannot-host = Yavaş oyunlar, seriler ve turnuvalar için burada Kanalı Görüntüle ve Mesaj Gönder izinlerim olmalı. Bir moderatörden iste ya da başka bir kanalı dene.
refuse-cannot-host-privately = Yavaş oyunlar ve seriler özel olamaz. `özel` seçeneğini boş bırak ya da tek bir hızlı oyun oyna.
refuse-cannot-host-as-guest = Burada yalnızca tek tek hızlı oyunlar açabiliyorum. Yavaş oyun ya da seri için bana özelden yaz ya da benim de olduğum bir sunucuya gel.
refuse-not-in-thread = Bu özel alt başlıkta değilim, o yüzden burada yavaş oyun, seri ya da turnuva açamam. Beni etiketleyerek ekle, sonra tekrar dene.
refuse-cannot-connect = Ses kanalının sohbetinde yavaş oyun, seri ya da turnuva açabilmem için Bağlan iznim olmalı.
refuse-cannot-post-there = Hiçbir şey değişmedi, çünkü o kanalda ikimizin de Kanalı Görüntüle ve Mesaj Gönder izni olmalı.
refuse-no-puzzles = O oyun için bulmacam yok. Başka bir oyun seç.
refuse-unknown-puzzle = O bulmaca artık kapandı. /puzzle ile yenisini aç.
refuse-already-shared = Bunu zaten paylaştın.
refuse-unknown-tournament = O turnuva artık bende yok.
refuse-tournament-busy = Bu kanalda zaten bir turnuva var. Onu bitir, iptal et ya da başka bir kanal kullan.
refuse-not-organiser = Bunu yalnızca turnuvayı düzenleyen kişi ya da bir yönetici yapabilir.
refuse-own-game = O oyunda sen de varsın ya da şu an o kişiyle oynuyorsun. Önce oyununu bitir ya da başka bir moderatörden iste.
refuse-own-exclusion = Bunu kendine yapamazsın. Başka bir moderatörden iste.
refuse-own-tournament = O turnuvaya sen de katıldın ve turnuva başladı. Bunu başka bir moderatörden iste.
refuse-own-late-entry = Bu turnuvada moderatörlük yaptın, bu yüzden turnuva başladıktan sonra katılamazsın.
refuse-no-player-chosen = Bunun için bir `oyuncu` seç.
refuse-tournament-kicked = Bir moderatör bu turnuvaya katılmanı yasakladı.
refuse-no-tournament-here = Bu kanalda turnuva yok.
refuse-not-playing-here = O kişi bu kanalda oynamıyor. Komutu tahtasının olduğu yerde kullan.
refuse-tournament-not-entered = O kişi bu turnuvada değil.
refuse-tournament-no-start-time = `tekrar` için `saat` (örneğin `gün:Cuma saat:20:00`) ya da `kaç_dakika_sonra` seçeneğini de doldur.
refuse-tournament-no-zone = Bunun için saat dilimini bilmem gerek. `saat_dilimi` seçeneğini ekle (örneğin `saat_dilimi:Europe/Berlin`) ya da bir yöneticiden `/settings saat_dilimi` komutuyla sunucunun saat dilimini ayarlamasını iste.
refuse-tournament-day-without-time = `gün` seçtiysen `saat` seçeneğini de doldur, örneğin `gün:Cuma saat:20:00`.
refuse-tournament-two-starts = Ya `saat` (örneğin `saat:20:00`) ya da `kaç_dakika_sonra` seçeneğini doldur. İkisi birden olmaz.
refuse-bad-time = `saat` seçeneğine yazdığını anlayamadım. `20:00` ya da `8:30pm` gibi yaz.
refuse-bad-zone = Böyle bir `saat_dilimi` bilmiyorum. Sana yakın büyük bir şehir yaz ve listeden seç, örneğin `Europe/Berlin`.
refuse-ping-not-yours = Burada o rolü etiketleme iznin yok. Başka bir rol seç ya da bir yöneticiden rolü etiketlenebilir yapmasını veya sana Herkesten Bahset iznini vermesini iste. Herkesi etiketlemek için bu iznin mutlaka olmalı.
refuse-ping-not-mine = Burada o rolü etiketleme iznim yok. Başka bir rol seç ya da bir yöneticiden rolü etiketlenebilir yapmasını veya bana Herkesten Bahset iznini vermesini iste. Herkesi etiketlemek için bu iznim mutlaka olmalı.
refuse-not-shareable = Yalnızca kendi oyunlarını paylaşabilirsin. Özel oyunlar paylaşılamaz.
refuse-tournament-over = Bu turnuva bitti.
refuse-tournament-full = Bu turnuva doldu.
refuse-tournament-already-in = Zaten turnuvadasın.
refuse-tournament-not-in = Bu turnuvada değilsin.
refuse-tournament-too-few = En az iki oyuncu gerekiyor. Başkalarının da katılmasını bekle.
refuse-tournament-started = Bunun için artık geç: turnuva başladı.
refuse-tournament-stale = Bu arada turnuva ilerledi. Turnuvaya bir daha bak.

hint-wins = Şunu oyna: { $move }. Bu hamleyle kazanıyorsun!
hint-scores = Şunu oyna: { $move }. Hem puan alırsın hem bir daha oynarsın.
hint-blocks = Şunu oyna: { $move }. Rakibinin önünü kesersin.
hint-two-threats = Şunu oyna: { $move }. Böylece kazanmak için iki yolun birden olur.
hint-forces-win = Şunu oyna: { $move }. Sonra rakibin ne yaparsa yapsın kazanabilirsin.
hint-holds-draw = Şunu oyna: { $move }. Böylece oyun başa baş gider.
hint-resists = Şunu dene: { $move }. İşin zor ama bu hamle rakibini hataya düşürebilir.
hint-promising = Şunu dene: { $move }. En iyisi bu gibi ama emin değilim.

review-title = İnceleme: { $game }
review-missed-win = { $player }, { $number }. hamlede şunu oynadı: { $move }. Oysa { $better } hemen kazandırırdı.
review-missed-block = { $player }, { $number }. hamlede şunu oynadı: { $move }. Oysa { $better } rakibin önünü keserdi.
review-quick-loss = { $player }, { $number }. hamlede şunu oynadı: { $move }. Oysa { $better } daha uzun dayanmasını sağlardı.
review-win-to-draw = { $player }, { $number }. hamlede şunu oynadı: { $move }. Kazanabileceği oyun beraberliğe döndü. Kazandıran hamle şuydu: { $better }.
review-win-to-loss = { $player }, { $number }. hamlede şunu oynadı: { $move }. Kazanacakken kaybedecek duruma düştü. Kazandıran hamle şuydu: { $better }.
review-draw-to-loss = { $player }, { $number }. hamlede şunu oynadı: { $move }. Bu hamle kaybettiriyor. Beraberliği kurtaran hamle şuydu: { $better }.
review-estimated = { $player }, { $number }. hamlede şunu oynadı: { $move }. Bence oyun burada döndü ve { $better } daha güçlü görünüyor ama emin değilim.
review-earlier = Daha önceki hatalar: { $count }
review-flawless = Çok iyi oyundu! Kimse hata yapmadı.
review-no-slip-since = Oyunda { $number }. hamleden itibaren kimse hata yapmadı.
review-unproven = Oyunda { $number }. hamleye kadar hesaplanacak çok şey var, o yüzden emin olamıyorum.
review-no-moves = Kimse hamle yapmadı.
review-step = { $player }, { $number }. hamlede şunu oynadı: { $move }.
review-mistakes = Bakmaya değer diğer hamleler: { $numbers }
review-not-lost = Oyun bittiğinde { $player } hâlâ oyunu kurtarabilirdi.
review-moves = Hamleler: { $moves }
replay-title = Oyunun tekrarı: { $game }
replay-alt = Bir { $game } oyununun animasyonlu tekrarı. Hamleler: { $moves }

rating-change = { $player }: { $before } → { $after } ({ $change })
rating-capped = Reytingler değişmedi: aynı iki oyuncunun günde yalnızca { $count } oyunu sayılır.
rating-provisional = ? işareti, reytingin henüz oturmadığını gösterir. Oturması için en az üç farklı kişiyle oyna.

leaderboard-title = Sıralama: { $game }
leaderboard-month = Bu ay kazanılan puanlar (UTC)
leaderboard-week = Bu hafta kazanılan puanlar (UTC)
leaderboard-last-month = Geçen ay kazanılan puanlar (UTC)
leaderboard-last-week = Geçen hafta kazanılan puanlar (UTC)
leaderboard-podium = Geçen haftanın en iyileri ({ $game }):
leaderboard-row =
    { $games ->
        [one] { $player } { $rating } ({ $games } oyun)
       *[other] { $player } { $rating } ({ $games } oyun)
    }
leaderboard-own = { $player }, { $total } kişi arasında { $place }. sıradasın (reyting { $rating })
leaderboard-own-points = { $player }, { $total } kişi arasında { $place }. sıradasın. Puanın: { $points }
leaderboard-unranked = Henüz listede yoksun, { $player }. Girmek için reytingli bir oyun bitir.
leaderboard-empty = Bu oyunda henüz kimsenin reytingi yok. İlk sen olmak için /tictactoe yaz ve bir `rakip` seç.
leaderboard-no-games = O dönemde kimse bu oyunu reyting için oynamadı.
leaderboard-streaks = Bulmaca serileri
leaderboard-streaks-row =
    { $count ->
        [one] { $player } **{ $count }** gün
       *[other] { $player } **{ $count }** gün
    }
leaderboard-streaks-empty = Burada kimsenin devam eden bir serisi yok. Kendi serini /puzzle ile başlat.
leaderboard-titles = Turnuva şampiyonları
leaderboard-titles-row =
    { $count ->
        [one] { $player } **{ $count }** şampiyonluk
       *[other] { $player } **{ $count }** şampiyonluk
    }
leaderboard-titles-empty = Burada henüz kimse turnuva kazanmadı.
leaderboard-own-place = { $player }, { $total } kişi arasında { $place }. sıradasın.
page = Sayfa { $page }/{ $pages }
and-more = …ve { $count } tane daha

stats-title = İstatistikler: { $player }
stats-people = İnsanlara karşı
stats-assisted = { $opponent }, yardımla
stats-tally = { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
stats-streak = üst üste galibiyet: { $streak }, rekor: { $best }
stats-head-to-head = { $viewer } ve { $player } karşı karşıya
stats-rating = reyting { $rating }
stats-tournaments = Kazanılan turnuvalar: { $count }
stats-puzzles = Bulmaca serisi: { $streak } (rekor { $best })
stats-chart-alt = { $game } reytinginin zaman içindeki değişimini gösteren grafik. Başlangıç: { $first }, son: { $last }.
no-games = { $player } burada henüz hiç oyun bitirmedi. /tictactoe ile bir oyun başlat.

history-title = { $player } şu oyunları oynadı
history-won = **Galibiyet** · { $game } · { $opponent }
history-drawn = **Beraberlik** · { $game } · { $opponent }
history-agreed = **Beraberlik** (anlaşarak) · { $game } · { $opponent }
history-lost = **Yenilgi** · { $game } · { $opponent }
history-assisted = yardımla
history-how = İncelemek için oyunun numarasına bas.

ping-turn = { $player }, { $game } oyununda sıra sende. Süren { $when } doluyor.
ping-last-call = { $player }, acele et! { $game } oyununda süren { $when } doluyor.
ping-waiting = { $player }, { $game } oyunun hamleni bekliyor.
ping-accepted = { $player }, { $game } oyunun başladı!
ping-ended = { $player }, { $game } oyunun bitti.
ping-pairing = { $host } ve { $guest }, turnuva maçınız hazır.
ping-rematch = { $player }, { $game } oyununda { $opponent } rövanş istiyor.
ping-role = { $role }, { $host } seni { $game } oynamaya çağırıyor!
games-title = Oyunların
games-none = Devam eden oyunun yok. /tictactoe ile bir oyun başlat.
games-your-move = **Sıra sende**
games-their-move = Sıra rakipte
games-invited = **Davet edildin**
games-inviting = Davet gönderildi
games-paused = Ara verildi

puzzle-title = Bulmaca #{ $number }: { $game }
puzzle-practice-title = Alıştırma bulmacası: { $game }
puzzle-own-title = Oynadığın { $game } oyunu, { $number }. hamle
puzzle-own-task = Burada şunu oynamıştın: { $move }. Daha iyi bir hamle bulabilir misin ({ $mark })?
puzzle-mistake = ❌ Hayır, { $move } yanlış bir hamle.
puzzle-punished = ❌ Hayır, { $move } olmaz. Rakibin şöyle karşılık verirdi: { $moves }.
puzzle-better = Bulman gereken hamle şuydu: { $move }.
puzzle-own-done = Bu oyundaki son hatan buydu.
puzzle-own-none = Son oyunlarında yeniden deneyebileceğin bir hata bulamadım. Bilemediklerin bir gün sonra geri gelir.
puzzle-task =
    { $mark } sensin. { $turns ->
        [one] { $turns } hamlede kazan.
       *[other] Rakibin ne yaparsa yapsın { $turns } hamlede kazan.
    }
puzzle-points = Sen { $own }, rakibin { $other }
puzzle-go-on =
    ✅ Doğru! Rakibin şunu oynadı: { $moves }. { $mark } sensin. { $turns ->
        [one] { $turns } hamlede kazan.
       *[other] { $turns } hamlede kazan.
    }
puzzle-go-again = ✅ Doğru! Bir daha oyna ({ $mark }).
puzzle-slower = Daha kısa bir yol vardı. Kalan hamle hakkın: { $turns }
puzzle-miss = ❌ Hayır, { $move } işe yaramıyor.
puzzle-tried = Denediklerin: { $moves }
puzzle-misses = Yanlış: { $misses }/{ $most }
puzzle-solved = 🎉 Çözdün!
puzzle-solution = Hakkın bitti. İşte çözüm, hamle { $number }/{ $count }: { $move }
puzzle-next = Yeni bulmaca { $when } geliyor
puzzle-solvers = Dün çözenler: { $players }
puzzle-solved-so-far = ✅ Burada şimdiye kadar çözenler: { $count }

tournament-title = Turnuva: { $game }
tournament-format = Her rakibinle iki oyun oynarsın ve kimse elenmez.
tournament-rounds = Tur sayısı: { $rounds }
tournament-rated = Reytingli
tournament-starts = Turnuva { $when } başlıyor.
tournament-daily = Her gün tekrarlanır.
tournament-weekly = Her hafta tekrarlanır.
tournament-last-winner = Son şampiyon: { $players }
tournament-died-out = Üst üste üç kez kimse oynamadığı için artık tekrarlanmayacak.
tournament-players = Oyuncular: { $count } (en fazla { $most })
tournament-round = Tur { $round }/{ $rounds } · süren maçlar: { $playing }
tournament-bye = { $player } bu turda dinleniyor
tournament-legend = (Parantez içi) eşitliği bozar · 🚪 ayrıldı · ⛔ atıldı
tournament-finished = Son sıralama
tournament-finished-early = Oynayacak yeni rakip kalmadığı için turnuva erken bitti.
tournament-cancelled = Turnuva iptal edildi.
tournament-cancelled-by = Turnuvayı { $moderator } iptal etti.
tournament-kicked-by =
    { $count ->
        [one] { $moderator }, { $count } oyuncuyu turnuvadan attı.
       *[other] { $moderator }, { $count } oyuncuyu turnuvadan attı.
    }
tournament-podium = { $game } turnuvası bitti!
tournament-thread = { $round }. tur: { $host } – { $guest }
tournament-joined = Katıldın! Her turun başında seni etiketleyeceğim.
tournament-joined-late = Katıldın! Sonraki turda başlıyorsun.
tournament-left = Turnuvadan ayrıldın.
tournament-left-late = Sana yeni rakip gelmeyecek. Şu an oynuyorsan o oyunlar yine de sayılır.
tournament-begun = Turnuva başladı.
tournament-changed = Turnuvayı güncelledim. Katılan herkes hâlâ turnuvada.
tournament-cancel-confirm = Bu turnuvayı iptal edeyim mi? Oyunlar durur, kimse kazanmaz.
tournament-cancel-which = Bu turnuva tekrarlanıyor. Yalnızca bunu mu iptal edeyim, hepsini mi? Devam eden oyunlar durur.
tournament-stop-confirm = Bu turnuvaya katıldığın için onu yalnızca başka bir moderatör iptal edebilir. Bundan sonraki tekrarlarını durdurayım mı?
tournament-stopped = Bu turnuva devam ediyor ama tekrarlanmayacak.
tournament-reminder = { $game } turnuvası { $when } başlıyor.
tournament-bye-told = { $player }, { $round }. turda rakipsiz kaldığı için oynamadan 2 puan alıyor.
tournament-withdrawn = { $player }, hamle yapmadığın için seni turnuvadan çıkardım. Sonraki turda geri dönmek için Katıl düğmesine bas.
tournament-withdrawn-late = { $player }, hamle yapmadığın için seni turnuvadan çıkardım. Katılabileceğin tur kalmadı.
tournament-next-round = Bu tur bitince sonraki turun oyuncularını etiketleyeceğim. Puan durumu: { $channel }
tournament-next-begun = Yeni tur başladı. Kim kiminle oynuyor, buradan bak: { $channel }
tournament-next-podium = Son turdayız. Herkes bitirince kazananları şurada açıklayacağım: { $channel }
tournament-next-none = Başka tur yok. Puan durumu: { $channel }

moderate-ended = { $player } adlı kişinin oyununu iptal ettim. Reytingler değişmedi.
moderate-kicked = { $player } bu turnuvadan atıldı ve yeniden katılamaz.
moderate-confirm = { $player } bu sunucuda men edilsin mi? Sıralamadan çıkar, turnuvalara katılamaz, yalnızca dostluk maçı oynayabilir. Sen hariç herkes son bir haftada ona kaybettiği reytingi geri alır ve bunun geri dönüşü yok.
moderate-excluded = { $player } men edildi. Reytingini geri alan oyuncu sayısı: { $count }.
moderate-allowed = { $player } artık men edilenler arasında değil.
moderate-not-excluded = { $player } zaten men edilmemişti.
exclusions-title = Bu sunucuda men edilenler
exclusions-none = Bu sunucuda men edilen kimse yok.
exclusions-row = { $player } · men eden: { $moderator } · { $when }

settings-title = Bu sunucunun ayarları
settings-saved = Kaydedildi. Yeni oyunlarda bu ayarlar geçerli.
settings-checking = Emoji kontrol ediliyor…
settings-language = Dil
settings-language-auto = Sunucuyla aynı
settings-difficulty = Bilgisayarın seviyesi
settings-games-per-channel = Bir kanalda aynı anda oyun sayısı
settings-turn-seconds = Hamle süresi (saniye)
settings-emoji = İşaretler
settings-board = Tahtalar
settings-puzzle-channel = Günün bulmacası
settings-puzzle-hour = Günün bulmacasının saati (UTC)
settings-puzzle-hour-local = Günün bulmacasının saati ({ $zone })
settings-timezone = Saat dilimi
settings-players-role = Herkese açık oyunlarda etiketlenecek rol
settings-off = kapalı
settings-default = varsayılan
settings-how = Bunları bu komutun seçenekleriyle değiştirebilirsin. Kanalları ya da rolleri sınırlamak için Sunucu Ayarları → Entegrasyonlar bölümünü kullan.
ladder-confirm = Bu sunucudaki bütün reytingleri sıfırlayayım mı? Geçmiş oyunlar ve toplam sonuçlar kalır. Bunu geri alamazsın.
ladder-reset = Bütün reytingler sıfırlandı.

privacy =
    { "**" }Senin hakkında sakladıklarım**
    Discord kullanıcı kimliğin (ID) ile birlikte oynadığın ya da davet edildiğin oyunlar (sunucu, kanal, mesaj, rakip, hamleler, zamanlar ve sonuç), toplam sonuçların, reytinglerin, bulmaca denemelerin ve serin, katıldığın turnuvalar ve engellediğin kişiler. İsim saklamam, mesaj okumam.
    Botun sahibi, sonuçları oyuncuların kimlikleriyle birlikte başka bir programa göndertebilir.
    Bir sunucunun verileri, o sunucudan çıkarılmamdan 30 gün sonra silinir.
privacy-policy = Gizlilik politikası: { $link }
privacy-attached = Verilerin ekteki JSON dosyasında.
privacy-attached-part = Verilerinin { $number }. parçası ekteki JSON dosyasında.
privacy-cut-short = Bütün parçaları gönderemedim. Hepsini almak için bana özelden /privacy yaz.
privacy-confirm = Oyunlarını, istatistiklerini, reytinglerini ve bulmaca serini her yerden sileyim mi? Devam eden reytingli oyunlarında pes etmiş sayılırsın, diğer oyunların iptal edilir. Koyduğun engeller de kalkar ve insanlara karşı oyunların bir gün boyunca dostluk maçı olur. Rakiplerinin toplam sonuçları kalır. Bunu geri alamazsın.
privacy-erasing = Verilerini siliyorum… Bu mesajı kapatsan da devam ederim.
privacy-erased = Verilerin silindi.
privacy-erased-traces = Verilerin silindi. Son izleri de kısa süre içinde kaybolacak.

help =
    { "**" }Nasıl oynanır?**
    `/tictactoe` bilgisayarla ya da bir `rakip` ile oyun başlatır. Hamle için bir düğmeye, bir daha oynamak için 🔄 düğmesine bas.
    `/puzzle` her gün yeni bir bulmaca verir. `/games` oyunlarını listeler, `/board` tahtanı en alta getirir.
    -# `(X)` son hamleyi, `[X]` art arda dizilen işaretleri gösterir. Şunları da dene: /hint, /undo, /draw, /resign, /invitations, /stats, /history ve /privacy.
help-server = Bu sunucuda /leaderboard ve /tournament komutları da var.
help-games = Oyunlar: { $games }.

command-tictactoe = XOX, Hedef 4, SOS ve daha fazlasını oyna
command-resign = Bu kanaldaki oyununda pes et
command-hint = Bilgisayara karşı oyununda yalnızca senin göreceğin bir ipucu al
command-undo = Son hamleni geri al ya da bunun için rakibinden izin iste
command-draw = Buradaki oyununda beraberlik teklif et ya da teklifi kabul et
command-invitations = Seni kimlerin davet edebileceğini seç, istemediklerini engelle
command-challenge = Meydan oku
command-help = Nasıl oynanır ve tüm oyunların kuralları
command-stats = Galibiyetler, beraberlikler, yenilgiler, seriler ve reyting
command-history = Eski oyunlarına bak ve onları incele
command-leaderboard = Bu sunucunun en yüksek reytingleri, en uzun bulmaca serileri ve turnuva şampiyonları
command-settings = Bu sunucunun ayarlarını gör ya da değiştir
command-privacy = Hakkında saklanan verileri gör, dışa aktar ya da sil
command-board = Oyununu kanalın en altına yeniden gönder
command-games = Devam eden oyunlarını listele
command-puzzle = Günün bulmacasını çöz ya da alıştırma yap
command-tournament = Bu kanalda bir turnuva başlat ya da turnuvayı değiştir
command-moderate = Moderatörler için: oyun bitir, turnuvadan at ya da bir oyuncuyu men et

option-opponent = Meydan okuyacağın kişi; bilgisayara karşı oynamak için boş bırak
option-open = İsteyen herkes katılabilsin
option-game = Hangi oyun
option-difficulty = Bilgisayar ne kadar iyi oynasın
option-mark = Senin işaretin
option-first = Kim başlasın
option-player = Kimin sonuçları gösterilsin; kendi sonuçların için boş bırak
option-language = Tahtaların ve herkese açık diğer mesajların dili
option-games-per-channel = Bir kanalda aynı anda kaç oyun oynanabilsin
option-turn-seconds = Bir hamle en fazla kaç saniye sürsün
option-emoji-x = X için emoji
option-emoji-o = O için emoji
option-clear = Tek bir ayarı varsayılana döndür
option-reset = Bütün ayarları varsayılana döndür
option-private = Bilgisayara karşı, yalnızca senin göreceğin şekilde oyna
option-clock = Her hamle için verilen süre
option-best-of = En fazla bu kadar oyunluk bir seri oyna
option-rated = Oyun reytingi etkilesin mi; hayır demezsen etkiler
option-accept = Seni kimler davet edebilsin
option-block = Bu kişi seni hiçbir yerde davet edemesin
option-unblock = Bu kişi seni yeniden davet edebilsin
option-practice = Serini etkilemeyen bir alıştırma bulmacası
option-mine = Son oyunlarında hata yaptığın yerleri yeniden dene
option-rounds = Kaç tur oynansın; boş bırakırsan birinciyi belirlemeye yetecek kadar
option-starts-in = Bu kadar dakika sonra kendiliğinden başlasın
option-repeat = Her gün ya da her hafta aynı saatte tekrarlansın
option-time = Saat kaçta başlasın, örneğin 20:00 ya da 8pm
option-day = Haftanın hangi günü başlasın
option-timezone = Saat dilimi; sana yakın büyük bir şehir yaz
option-name = Adı ne olsun, örneğin Cuma Kupası
option-ping = Başlamadan bir saat önce hangi rol etiketlensin
option-players-role = Biri herkese açık bir oyun başlatınca hangi rol etiketlensin
option-show = Oyuncular neye göre sıralansın
option-action = Ne yapılsın
option-moderated = Kiminle ilgili; liste için gerekmez
option-period = Reytinge ya da bir ayda veya haftada kazanılan puana göre sırala
option-board = Tahtalar yazıyla mı, resimle mi gösterilsin
option-puzzle-channel = Günün bulmacası hangi kanala gönderilsin
option-puzzle-hour = Günün bulmacası saat kaçta gönderilsin (sunucunun saat dilimine göre, ayarlanmadıysa UTC)
option-reset-ladder = Bu sunucuda herkesin reytingini sıfırla

accept-anyone = Herkes
accept-nobody = Hiç kimse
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
period-last-month = Geçen ay
period-last-week = Geçen hafta
repeat-daily = Her gün
repeat-weekly = Her hafta
day-monday = Pazartesi
day-tuesday = Salı
day-wednesday = Çarşamba
day-thursday = Perşembe
day-friday = Cuma
day-saturday = Cumartesi
day-sunday = Pazar
show-ratings = Reytingler
show-streaks = Bulmaca serileri
show-titles = Turnuva şampiyonlukları
action-end = Bu kanaldaki oyununu iptal et
action-kick = Bu kanalın turnuvasından at
action-exclude = Sıralamadan ve turnuvalardan men et
action-allow = Men cezasını kaldır
action-list = Men edilenleri listele
display-auto = SOS, Süper XOX ve Hedef 4 resimle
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
name-rated = reytingli
name-accept = kimlerden
name-block = engelle
name-unblock = engeli_kaldır
name-player = oyuncu
name-practice = alıştırma
name-mine = hatalarım
name-rounds = tur_sayısı
name-starts-in = kaç_dakika_sonra
name-repeat = tekrar
name-time = saat
name-day = gün
name-timezone = saat_dilimi
name-name = ad
name-ping = etiketle
name-players-role = oyuncu_rolü
name-show = göster
name-action = işlem
name-period = dönem
name-language = dil
name-games-per-channel = kanal_başına_oyun
name-turn-seconds = hamle_saniyesi
name-emoji-x = x_emojisi
name-emoji-o = o_emojisi
name-board = tahta
name-puzzle-channel = bulmaca_kanalı
name-puzzle-hour = bulmaca_saati
name-clear = ayarı_sıfırla
name-reset = varsayılana_dön
name-reset-ladder = reytingleri_sıfırla

terminal-player = Oyuncu
terminal-ask-mark = X mi olmak istersin, O mu?
terminal-you-first = Sen başlıyorsun.
terminal-computer-first = Bilgisayar başlıyor.
terminal-ask-keypad = Hamlen (sayı tuşlarındaki gibi 1-9, üstte 7 8 9):
terminal-ask-square = Hamlen (örneğin { $move }):
terminal-commands = Ayrıca { $hint }, { $undo } ya da { $resign } yazabilirsin.
terminal-ask-again = Tekrar oynamak ister misin? (evet, hayır ya da { $review })
terminal-retry = Hatalarının yerine daha iyi hamleler bulmak için { $retry } yaz.
terminal-retry-again = Yeniden dene ya da { $solution } yaz.
terminal-ask-letter = Hamlen (önce harf: { $letters }, sonra kare; örneğin { $move }):
terminal-ask-column = Hamlen (bir sütun, 1-{ $last }):
terminal-anytime = İstediğin an { $help } ya da { $quit } yazabilirsin.
terminal-floating = Pul orada duramaz, altı boş.
terminal-column-full = O sütun dolu.
terminal-word-help = yardım
terminal-word-quit = çık
terminal-word-hint = ipucu
terminal-word-undo = geri
terminal-word-resign = pes
terminal-word-review = incele
terminal-word-retry = dene
terminal-word-solution = çözüm
terminal-word-no = hayır
terminal-yes = e
terminal-not-a-move = Burada böyle bir hamle yok.
terminal-taken = O kare dolu.
terminal-wrong-board = Yıldızla (*) işaretli bir kareye oyna.
terminal-won = Kazandın!
terminal-lost = Bilgisayar kazandı.
terminal-puzzle-title = Bulmaca { $number }, { $date }: { $game }
terminal-puzzle-task = { $mark } sensin. Rakibin ne yaparsa yapsın { $turns } hamlede kazan. { $misses } yanlış yaparsan bulmaca biter.
terminal-puzzle-right =
    Doğru! Rakibin şunu oynadı: { $reply }. { $turns ->
        [one] Şimdi { $turns } hamlede kazan.
       *[other] Şimdi { $turns } hamlede kazan.
    }
terminal-puzzle-miss = Hayır, bu işe yaramıyor. Yanlış: { $misses }/{ $most }.
terminal-puzzle-busy = Bu hamleyi zamanında kontrol edemedim. Yanlış sayılmadı, bir daha dene.
terminal-puzzle-solved = Çözdün! Yanlış sayısı: { $misses }.
terminal-puzzle-failed = İşte çözüm, rakibinin hamleleriyle birlikte: { $moves }
